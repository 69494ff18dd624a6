/* Kept for programs that include it. The headers are the same in every build, so it defines nothing. */
#ifndef DYNET_C_CONFIG_H_
#define DYNET_C_CONFIG_H_

#endif /* DYNET_C_CONFIG_H_ */
