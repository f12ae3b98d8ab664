# The mood of each rule of X's filtered stream, minute by minute. Add rules with tags to your app first, then:
#
#   X_TOKEN=... ./fogline run examples/posts/x.yaml
#
# With Enterprise access, set BACKFILL_MINUTES=5, and a break of up to five minutes loses nothing. See docs/feeds.md.
name: x
steps:
  stream:
    read:
      uri: ${X_API:-https://api.x.com}/2/tweets/search/stream?tweet.fields=created_at,lang
      token: ${X_TOKEN:-}
      # X sends an empty line every 20 seconds.
      timeout: 25s
      backoff: {network: [250ms, 16s], error: [5s, 320s], rate_limit: [1m, 16m]}
      backfill: {parameter: backfill_minutes, minutes: "${BACKFILL_MINUTES:-0}", id: data.id}
      fields:
        created_at: {type: timestamp, from: data.created_at}
        text: {type: string, from: data.text}
        lang: {type: string, from: data.lang}
        rules: {type: json, from: matching_rules}
      # A notice of an error has no such time, so it is kept among the rejects.
      time: created_at
      lateness: 1m

  # The built-in model knows only English.
  posts:
    filter: coalesce(lang, 'en') = 'en'
  scored:
    sentiment: {text: text}
  each_rule:
    unnest: rules
  topics:
    set:
      topic: coalesce(nullif(json_extract_string(rules, 'tag'), ''), json_extract_string(rules, 'id'))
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
  - name: a post in English counts for each rule that it matches
    given:
      stream:
        - {created_at: 2025-03-03T06:00:01Z, lang: en, text: "I love this, wonderful!", rules: [{id: "1", tag: tea}]}
        - {created_at: 2025-03-03T06:00:02Z, lang: en, text: "Awful, I hate it", rules: [{id: "1", tag: tea}, {id: "2"}]}
        - {created_at: 2025-03-03T06:00:03Z, lang: de, text: Herrlich, rules: [{id: "1", tag: tea}]}
    expect:
      moods:
        - {topic: tea, posts: 2, negative: 1, positive: 1}
        - {topic: "2", posts: 1, negative: 1, positive: 0}
