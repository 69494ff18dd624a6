# The entry point of matmul.cc under Bochs, and the functions that it needs in place of a C library.
# The linker puts this section first.
.section .text.unlikely
.globl _start, print_text, memcpy, memset
_start:
  call run_tests
  # Writing this word to the port ends the emulation.
  mov $shutdown_word, %esi
  mov $0x8900, %dx
  jmp write_to_port

print_text:
  mov %rdi, %rsi
  mov $0xE9, %dx
write_to_port:
  lodsb
  test %al, %al
  jz 1f
  out %al, %dx
  jmp write_to_port
1:
  ret

memcpy:
  mov %rdi, %rax
  mov %rdx, %rcx
  rep movsb
  ret

memset:
  mov %rdi, %r8
  mov %esi, %eax
  mov %rdx, %rcx
  rep stosb
  mov %r8, %rax
  ret

shutdown_word:
  .asciz "Shutdown"

.section .note.GNU-stack, "", @progbits
