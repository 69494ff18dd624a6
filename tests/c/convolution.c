/* N-d convolution, pooling and sequences. */
#include "harness.h"

#define VALID DYNET_C_PADDING_VALID
#define SAME DYNET_C_PADDING_SAME

static void each_padding(void) {
  start_autobatched();
  Expr x = VEC(1, 2, 3, 4), f = VEC(100, 10, 1);
  EXACT(value(APPLY(ConvNd, x, f, IDS(1), IDS(VALID), NULL, 0, 1)), V(123, 234));
  EXACT(value(APPLY(ConvNd, x, f, IDS(2), IDS(SAME), NULL, 0, 1)), V(123, 340));
  EXACT(value(APPLY(ConvNd, x, f, IDS(2), IDS(DYNET_C_PADDING_CENTERED), NULL, 0, 1)), V(12, 234));
  EXACT(value(APPLY(ConvNd, x, f, IDS(1), IDS(DYNET_C_PADDING_CAUSAL), IDS(2), 1)), V(1, 2, 13, 24));
  EXPECT_ERROR(dynetApplyConvNd(x, f, IDS(1), IDS(9), NULL, 0, 1, &made));
  CHECK(strstr(last_message(), "padding, got 9 on axis 0") != NULL);
}

static void groups_keep_channels_apart(void) {
  start_autobatched();
  Expr x = input(DIM(2, 2), V(1, 2, 3, 4)), f = input(DIM(2, 1, 2), V(10, 1, 1, 10));
  EXACT(value(APPLY(ConvNd, x, f, IDS(1), IDS(VALID), NULL, 0, 2)), V(12, 43));
}

static void pooling_leaves_padding_out(void) {
  start_autobatched();
  Expr x = VEC(-1, -3, -8);
  EXACT(value(APPLY(MaxPoolingNd, x, IDS(2), IDS(1), IDS(SAME))), V(-1, -3, -8));
  EXACT(value(APPLY(AveragePoolingNd, x, IDS(2), IDS(1), IDS(SAME))), V(-2, -5.5f, -8));
}

static void sequences(void) {
  start_autobatched();
  Expr x = input(BATCH(5, 1), V(1, 2, 3, 4, 5)), f = VEC(10, 1);
  uint32_t lengths[] = {3, 2};
  Expr padded = APPLY(UnpackSequences, x, lengths, 2, -1);
  EXACT(value(padded), V(1, 2, 3, 4, 5, -1));
  EXACT(value(APPLY(PackSequences, padded, IDS(1, 2))), V(1, 4, 5));

  EXPECT_ERROR(dynetApplyConvSequences(x, lengths, 2, f, IDS(1), IDS(VALID), NULL, 0, 1, lengths, 1, &made));
  EXPECT_ERROR(dynetApplyConvSequences(x, lengths, 2, f, IDS(1), IDS(VALID), IDS(2), 1, lengths, 2, &made));
  CHECK(lengths[0] == 3 && lengths[1] == 2);
  EXACT(value(APPLY(ConvSequences, x, lengths, 2, f, IDS(1), IDS(VALID), NULL, 0, 1, lengths, 2)), V(12, 23, 45));
  CHECK(lengths[0] == 2 && lengths[1] == 1);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(each_padding), CASE(groups_keep_channels_apart), CASE(pooling_leaves_padding_out),
                               CASE(sequences)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
