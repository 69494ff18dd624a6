# Enters 64-bit mode with AVX-512 enabled, and jumps to the program that Bochs has loaded at 2 MiB.
.code16
  cli
  xor %ax, %ax
  mov %ax, %ds
  # Page tables at 0x1000 map the first 32 MiB to themselves, in pages of 2 MiB.
  mov %ax, %es
  mov $0x1000, %di
  mov $0x1800, %cx
  rep stosw
  movl $0x2003, 0x1000
  movl $0x3003, 0x2000
  mov $0x3000, %di
  mov $0x83, %eax
1:
  mov %eax, (%di)
  add $0x200000, %eax
  add $8, %di
  cmp $0x3080, %di
  jb 1b
  mov $0x1000, %eax
  mov %eax, %cr3
  # PAE, OSFXSR, OSXMMEXCPT and OSXSAVE.
  mov $0x40620, %eax
  mov %eax, %cr4
  # Long mode in EFER, then paging and protection.
  mov $0xC0000080, %ecx
  rdmsr
  or $0x100, %eax
  wrmsr
  lgdt descriptor_table
  mov $0x80000033, %eax
  mov %eax, %cr0
  ljmp $8, $start

.code64
start:
  # The state of x87, SSE, AVX and AVX-512 in XCR0.
  xor %ecx, %ecx
  xor %edx, %edx
  mov $0xE7, %eax
  xsetbv
  mov $0x2000000, %esp
  mov $0x200000, %eax
  jmp *%rax

# The null descriptor doubles as the table's limit and address.
.balign 8
descriptor_table:
  .word 15
  .long descriptor_table
  .word 0
  .quad 0x00209A0000000000

.org 510
  .word 0xAA55
