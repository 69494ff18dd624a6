// Attributes of the public declarations.
#pragma once

// Marks what libdynet exports; everything else is hidden.
#define DYNET_API __attribute__((visibility("default")))

// Marks a function whose returned reference outlives the object that it is called on, where GCC would warn.
#if __has_attribute(no_dangling)
#define DYNET_NO_DANGLING __attribute__((no_dangling))
#else
#define DYNET_NO_DANGLING
#endif
