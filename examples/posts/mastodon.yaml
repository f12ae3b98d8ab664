# The mood of each hashtag that a Mastodon server sees, minute by minute. It needs a token with the scope read:statuses:
#
#   MASTODON=https://STREAMING_HOST MASTODON_TOKEN=... ./fogline run examples/posts/mastodon.yaml
#
# Mastodon replays nothing: what is posted while the flow is not connected is missed. See docs/feeds.md.
name: mastodon
steps:
  statuses:
    read:
      uri: ${MASTODON:-https://mastodon.example}/api/v1/streaming/public
      token: ${MASTODON_TOKEN:-}
      # The other events are edits, deletions and notices, and some are not JSON.
      events: [update]
      backoff: {network: [1s, 30s], error: [5s, 5m]}
      fields:
        # A post from another server may arrive hours after its created_at.
        received: {type: timestamp, from: $received}
        content: string
        language: string
        tags: json
      time: received

  # The built-in model knows only English.
  posts:
    filter: content <> '' AND coalesce(language, 'en') LIKE 'en%' AND json_array_length(tags) > 0
  scored:
    sentiment: {text: content}
  each_tag:
    unnest: tags
  topics:
    set:
      topic: lower(json_extract_string(tags, 'name'))
  per_minute:
    window:
      by: [topic]
      size: 1m
      compute:
        posts: count(*)
        mood: round(avg(sentiment_score), 2) # from 0, very negative, to 4, very positive
        negative: count(*) FILTER (WHERE sentiment_score < 2)
        positive: count(*) FILTER (WHERE sentiment_score > 2)
  moods:
    write: ${OUTPUT:--}

tests:
  - name: a post in English counts for each of its hashtags
    given:
      statuses:
        - {received: 2025-03-03T06:00:01Z, language: en, content: "<p>I love this, wonderful!</p>", tags: [{name: Tea}]}
        - {received: 2025-03-03T06:00:02Z, content: "<p>Awful, I hate it</p>", tags: [{name: tea}, {name: rain}]}
        - {received: 2025-03-03T06:00:03Z, language: de, content: "<p>Herrlich</p>", tags: [{name: tea}]}
        - {received: 2025-03-03T06:00:04Z, language: en, content: "<p>No hashtag</p>", tags: []}
    expect:
      moods:
        - {topic: tea, posts: 2, negative: 1, positive: 1}
        - {topic: rain, posts: 1, negative: 1, positive: 0}
