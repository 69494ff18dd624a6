/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Data-parallel training in the processes that mpirun starts, the ranks. A program that is started alone is a group
 * of one, in which these calls change nothing. All ranks make the same calls in the same order, except the getters;
 * otherwise the calls fail on all ranks. */
#ifndef DYNET_C_DISTRIBUTED_H_
#define DYNET_C_DISTRIBUTED_H_

#include <dynet_c/define.h>
#include <dynet_c/model.h>
#include <dynet_c/training.h>

/* Joins the group; call it after initialization. All ranks continue with the host generator of rank 0, while each
 * draws its own dropout masks and noise. A second call does nothing. */
DYNET_C_API DYNET_C_STATUS dynetJoinGroup(void);

/* Leaves the group, and blocks until the other ranks have left. The C library's `exit` calls it, so only programs
 * that terminate in another way, as Go programs do, must call it. */
DYNET_C_API DYNET_C_STATUS dynetLeaveGroup(void);

/* Returns the rank of this process, counted from 0. */
DYNET_C_API DYNET_C_STATUS dynetGetGroupRank(uint32_t *retval);

/* Returns the number of ranks. */
DYNET_C_API DYNET_C_STATUS dynetGetGroupSize(uint32_t *retval);

/* Gives all ranks the weights of rank 0. The names and shapes must be the same on all. */
DYNET_C_API DYNET_C_STATUS dynetBroadcastParameterCollection(dynetParameterCollection_t *model);

/* Makes each later update first sum the gradients of all ranks, and makes saving the trainer's checkpoint a
 * collective call. The weights, the settings and the state must be the same on all ranks. */
DYNET_C_API DYNET_C_STATUS dynetAttachTrainer(dynetTrainer_t *trainer);

/* Lets a rank that has no more data take part in the other ranks' updates, sums and checkpoints, contributing zeros,
 * until all ranks have called this function. It adopts their learning rates. */
DYNET_C_API DYNET_C_STATUS dynetFinishInGroup(dynetTrainer_t *const *trainers, size_t n);

/* Replaces each of at most 2^20 numbers by its sum over all ranks. The results are bitwise identical on all ranks. */
DYNET_C_API DYNET_C_STATUS dynetSumOverGroup(double *numbers, size_t n);

/* Returns the number of bytes that this rank has contributed to collective operations. */
DYNET_C_API DYNET_C_STATUS dynetGetGroupBytesContributed(uint64_t *retval);

#endif /* DYNET_C_DISTRIBUTED_H_ */
