/* The entry point of matmul.cc under an operating system. */
#include <stdio.h>

void run_tests(void);

void print_text(const char* text) { fputs(text, stdout); }

int main(void) { run_tests(); }
