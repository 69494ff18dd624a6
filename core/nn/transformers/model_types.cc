// All that differs between model types. The defaults are those of Hugging Face's configuration classes.
#include "nn/transformers/model_types.h"

namespace dynet::detail {
namespace {

using Config = TransformerConfig;

// ---- BERT, RoBERTa and XLM-RoBERTa ----

constexpr Config make_bert_defaults(unsigned vocabulary_size, unsigned layer_count, unsigned token_type_count,
                                    bool has_padding_position) {
  return {.vocabulary_size = vocabulary_size,
          .hidden_size = 768,
          .position_count = 512,
          .token_type_count = token_type_count,
          .encoder_layer_count = layer_count,
          .encoder_head_count = 12,
          .encoder_feed_forward_size = 3072,
          .norm_epsilon = 1e-12F,
          .has_embedding_norm = true,
          .has_padding_position = has_padding_position,
          .padding_id = has_padding_position ? 1U : 0U};
}

constexpr ConfigKey kBertKeys[] = {
    {"vocab_size", &Config::vocabulary_size},
    {"hidden_size", &Config::hidden_size},
    {"max_position_embeddings", &Config::position_count},
    {"type_vocab_size", &Config::token_type_count},
    {"num_hidden_layers", &Config::encoder_layer_count},
    {"num_attention_heads", &Config::encoder_head_count},
    {"intermediate_size", &Config::encoder_feed_forward_size},
    {"hidden_act", &Config::activation},
    {"layer_norm_eps", &Config::norm_epsilon},
    {"pad_token_id", &Config::padding_id},
};

constexpr FixedKey kBertFixedKeys[] = {
    {"position_embedding_type", R"("absolute")"},
    {"is_decoder", "false"},
    {"add_cross_attention", "false"},
};

constexpr NameRule kBertNames[] = {
    {"tokens", "embeddings.word_embeddings"},
    {"positions", "embeddings.position_embeddings"},
    {"types", "embeddings.token_type_embeddings"},
    {"embedding_norm", "embeddings.LayerNorm"},
    {"encoder", "encoder.layer"},
    {"self.query", "attention.self.query"},
    {"self.key", "attention.self.key"},
    {"self.value", "attention.self.value"},
    {"self.output", "attention.output.dense"},
    {"self.norm", "attention.output.LayerNorm"},
    {"feed_forward.input", "intermediate.dense"},
    {"feed_forward.output", "output.dense"},
    {"feed_forward.norm", "output.LayerNorm"},
};

// ---- DistilBERT ----

constexpr ConfigKey kDistilBertKeys[] = {
    {"vocab_size", &Config::vocabulary_size},
    {"dim", &Config::hidden_size},
    {"max_position_embeddings", &Config::position_count},
    {"n_layers", &Config::encoder_layer_count},
    {"n_heads", &Config::encoder_head_count},
    {"hidden_dim", &Config::encoder_feed_forward_size},
    {"activation", &Config::activation},
    // Hugging Face lets these aliases override the keys above.
    {"hidden_size", &Config::hidden_size},
    {"num_attention_heads", &Config::encoder_head_count},
    {"num_hidden_layers", &Config::encoder_layer_count},
};

constexpr FixedKey kDistilBertFixedKeys[] = {{"sinusoidal_pos_embds", "false"}};

constexpr NameRule kDistilBertNames[] = {
    {"tokens", "embeddings.word_embeddings"},
    {"positions", "embeddings.position_embeddings"},
    {"embedding_norm", "embeddings.LayerNorm"},
    {"encoder", "transformer.layer"},
    {"self.query", "attention.q_lin"},
    {"self.key", "attention.k_lin"},
    {"self.value", "attention.v_lin"},
    {"self.output", "attention.out_lin"},
    {"self.norm", "sa_layer_norm"},
    {"feed_forward.input", "ffn.lin1"},
    {"feed_forward.output", "ffn.lin2"},
    {"feed_forward.norm", "output_layer_norm"},
};

// ---- GPT-2 ----

constexpr Config kGpt2Defaults{.vocabulary_size = 50257,
                               .hidden_size = 768,
                               .position_count = 1024,
                               .decoder_layer_count = 12,
                               .decoder_head_count = 12,
                               .activation = gelu_tanh,
                               .is_pre_norm = true};

constexpr ConfigKey kGpt2Keys[] = {
    {"vocab_size", &Config::vocabulary_size},
    {"n_embd", &Config::hidden_size},
    {"n_positions", &Config::position_count},
    {"n_layer", &Config::decoder_layer_count},
    {"n_head", &Config::decoder_head_count},
    {"n_inner", &Config::decoder_feed_forward_size},
    {"activation_function", &Config::activation},
    {"layer_norm_epsilon", &Config::norm_epsilon},
    {"tie_word_embeddings", &Config::ties_output},
    // Hugging Face lets these aliases override the keys above.
    {"hidden_size", &Config::hidden_size},
    {"max_position_embeddings", &Config::position_count},
    {"num_attention_heads", &Config::decoder_head_count},
    {"num_hidden_layers", &Config::decoder_layer_count},
};

constexpr FixedKey kGpt2FixedKeys[] = {
    {"is_causal", "true"},
    {"scale_attn_weights", "true"},
    {"scale_attn_by_inverse_layer_idx", "false"},
    {"add_cross_attention", "false"},
};

constexpr NameRule kGpt2Names[] = {
    {"tokens", "wte"},
    {"tokens", "lm_head"},
    {"positions", "wpe"},
    {"decoder", "h"},
    {"self.query", "attn.c_attn", 0, 3},
    {"self.key", "attn.c_attn", 1, 3},
    {"self.value", "attn.c_attn", 2, 3},
    {"self.output", "attn.c_proj"},
    {"self.norm", "ln_1"},
    {"feed_forward.input", "mlp.c_fc"},
    {"feed_forward.output", "mlp.c_proj"},
    {"feed_forward.norm", "ln_2"},
    {"decoder.norm", "ln_f"},
    {"output", "lm_head"},
};

// ---- Marian ----

constexpr Config kMarianDefaults{.vocabulary_size = 58101,
                                 .hidden_size = 1024,
                                 .position_count = 1024,
                                 .encoder_layer_count = 12,
                                 .encoder_head_count = 16,
                                 .encoder_feed_forward_size = 4096,
                                 .decoder_layer_count = 12,
                                 .decoder_head_count = 16,
                                 .decoder_feed_forward_size = 4096,
                                 .has_sinusoidal_positions = true,
                                 .has_output_bias = true};

constexpr ConfigKey kMarianKeys[] = {
    {"vocab_size", &Config::vocabulary_size},
    {"d_model", &Config::hidden_size},
    {"max_position_embeddings", &Config::position_count},
    {"encoder_layers", &Config::encoder_layer_count},
    {"encoder_attention_heads", &Config::encoder_head_count},
    {"encoder_ffn_dim", &Config::encoder_feed_forward_size},
    {"decoder_layers", &Config::decoder_layer_count},
    {"decoder_attention_heads", &Config::decoder_head_count},
    {"decoder_ffn_dim", &Config::decoder_feed_forward_size},
    {"activation_function", &Config::activation},
    {"scale_embedding", &Config::scales_embeddings},
    // Hugging Face lets these aliases override the keys above.
    {"hidden_size", &Config::hidden_size},
    {"num_attention_heads", &Config::encoder_head_count},
    {"num_hidden_layers", &Config::encoder_layer_count},
};

constexpr FixedKey kMarianFixedKeys[] = {
    {"is_causal", "true"},
    {"share_encoder_decoder_embeddings", "true"},
    {"tie_word_embeddings", "true"},
};

constexpr NameRule kMarianNames[] = {
    {"tokens", "shared"},
    {"tokens", "encoder.embed_tokens"},
    {"tokens", "decoder.embed_tokens"},
    {"tokens", "lm_head"},
    {"encoder", "encoder.layers"},
    {"decoder", "decoder.layers"},
    {"self.query", "self_attn.q_proj"},
    {"self.key", "self_attn.k_proj"},
    {"self.value", "self_attn.v_proj"},
    {"self.output", "self_attn.out_proj"},
    {"self.norm", "self_attn_layer_norm"},
    {"cross.query", "encoder_attn.q_proj"},
    {"cross.key", "encoder_attn.k_proj"},
    {"cross.value", "encoder_attn.v_proj"},
    {"cross.output", "encoder_attn.out_proj"},
    {"cross.norm", "encoder_attn_layer_norm"},
    {"feed_forward.input", "fc1"},
    {"feed_forward.output", "fc2"},
    {"feed_forward.norm", "final_layer_norm"},
    {.name = "output", .stored_name = "final_logits_bias", .is_optional = true},
};

// ---- New models ----

constexpr Config kGenericDefaults{
    .position_count = 512, .is_pre_norm = true, .scales_embeddings = true, .has_sinusoidal_positions = true};

constexpr ConfigKey kGenericKeys[] = {
    {"vocabulary_size", &Config::vocabulary_size},
    {"hidden_size", &Config::hidden_size},
    {"max_length", &Config::position_count},
    {"token_type_count", &Config::token_type_count},
    {"encoder_layer_count", &Config::encoder_layer_count},
    {"decoder_layer_count", &Config::decoder_layer_count},
    {"head_count", &Config::encoder_head_count},
    {"head_count", &Config::decoder_head_count},
    {"feed_forward_size", &Config::encoder_feed_forward_size},
    {"feed_forward_size", &Config::decoder_feed_forward_size},
    {"activation", &Config::activation},
    {"norm_epsilon", &Config::norm_epsilon},
    {"is_pre_norm", &Config::is_pre_norm},
    {"has_embedding_norm", &Config::has_embedding_norm},
    {"scales_embeddings", &Config::scales_embeddings},
    {"has_sinusoidal_positions", &Config::has_sinusoidal_positions},
    {"ties_output", &Config::ties_output},
    {"has_output_bias", &Config::has_output_bias},
};

constexpr ModelType kModelTypes[] = {
    {"bert", make_bert_defaults(30522, 12, 2, false), kBertKeys, kBertFixedKeys, kBertNames, "bert."},
    {"distilbert", make_bert_defaults(30522, 6, 0, false), kDistilBertKeys, kDistilBertFixedKeys, kDistilBertNames,
     "distilbert."},
    {"roberta", make_bert_defaults(50265, 12, 2, true), kBertKeys, kBertFixedKeys, kBertNames, "roberta."},
    {"xlm-roberta", make_bert_defaults(30522, 12, 2, true), kBertKeys, kBertFixedKeys, kBertNames, "roberta."},
    {"gpt2", kGpt2Defaults, kGpt2Keys, kGpt2FixedKeys, kGpt2Names, "transformer.", true},
    {"marian", kMarianDefaults, kMarianKeys, kMarianFixedKeys, kMarianNames, "model."},
    {"generic", kGenericDefaults, kGenericKeys},
};

}  // namespace

std::span<const ModelType> get_model_types() { return kModelTypes; }

}  // namespace dynet::detail
