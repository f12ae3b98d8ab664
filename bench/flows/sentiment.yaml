# Each post with its level, by the built-in model.
name: sentiment
steps:
  posts:
    read: {uri: "${INPUT}", fields: {id: long, text: string}}
  scored:
    sentiment: {text: text}
  out:
    write: {uri: "${OUTPUT}", format: jsonl, if_exists: replace}
