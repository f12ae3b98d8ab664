# Each post with its level, by corenlp or by the model in a file.
name: sentiment-model
steps:
  posts:
    read: {uri: "${INPUT}", fields: {id: long, text: string}}
  scored:
    sentiment: {text: text, model: "${MODEL}"}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
