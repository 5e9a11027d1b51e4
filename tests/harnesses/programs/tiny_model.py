"""Save a Qwen2.5-VL with random weights and a tokenizer of our own, so that no test downloads."""

import sys

import transformers as hf
from tokenizers.pre_tokenizers import ByteLevel

SPECIAL = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|vision_start|>", "<|vision_end|>"]
SPECIAL += ["<|image_pad|>", "<|video_pad|>"]
# Whole replies as single tokens, so that a random model is sometimes right.
REPLIES = [f'{{"annotation": [], "answer": {n}}}\n' for n in range(7)]
REPLIES += [f'{{"annotation": [], "answer": "{letter}"}}\n' for letter in "ABCDEF"]
TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}:"
    "{% if message.content is string %}{{ message.content }}{% else %}"
    "{% for part in message.content %}{% if part.type == 'image' %}"
    "<|vision_start|><|image_pad|><|vision_end|>{% else %}{{ part.text }}{% endif %}"
    "{% endfor %}{% endif %}<|im_end|>{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant:{% endif %}"
)

hf.set_seed(0)
vocabulary = {token: k for k, token in enumerate(sorted(ByteLevel.alphabet()))}
tokenizer = hf.Qwen2Tokenizer(vocab=vocabulary, merges=[], eos_token="<|im_end|>")
tokenizer.add_tokens(SPECIAL, special_tokens=True)
tokenizer.add_tokens(REPLIES)
ids = tokenizer.get_vocab()
processor = hf.Qwen2_5_VLProcessor(
    image_processor=hf.Qwen2VLImageProcessor(size={"shortest_edge": 3136, "longest_edge": 12544}),
    video_processor=hf.Qwen2VLVideoProcessor(),
    tokenizer=tokenizer,
    chat_template=TEMPLATE,
)
config = hf.Qwen2_5_VLConfig(
    text_config={
        "vocab_size": len(tokenizer),
        "hidden_size": 16,
        "intermediate_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
        "num_key_value_heads": 1,
        "rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 3, 3]},
        "bos_token_id": None,
        "eos_token_id": ids["<|im_end|>"],
    },
    vision_config={
        "depth": 1,
        "hidden_size": 16,
        "intermediate_size": 32,
        "num_heads": 2,
        "out_hidden_size": 16,
        "fullatt_block_indexes": [0],
    },
    image_token_id=ids["<|image_pad|>"],
    video_token_id=ids["<|video_pad|>"],
    vision_start_token_id=ids["<|vision_start|>"],
    vision_end_token_id=ids["<|vision_end|>"],
)
model = hf.Qwen2_5_VLForConditionalGeneration(config)
model.save_pretrained(sys.argv[1])
processor.save_pretrained(sys.argv[1])
