# The mood of each hashtag on Bluesky, minute by minute; the topic "*" is all posts. It needs no account:
#
#   ./fogline run examples/posts/bluesky.yaml
#
# After a break or a crash it goes on from the last post, and counts none twice. See docs/feeds.md.
name: bluesky
steps:
  events:
    read:
      uri: ${JETSTREAM:-wss://jetstream2.us-east.bsky.network}/subscribe?wantedCollections=app.bsky.feed.post
      cursor:
        from: time_us
        parameter: cursor
        # Each of Jetstream's servers stamps a post by its own clock, so start a little early and tell posts by their keys.
        rewind: 5s
        unit: us
        id: [did, commit.rev, commit.collection, commit.rkey]
      backoff: {network: [250ms, 30s], error: [1s, 2m]}
      fields:
        # A post's own createdAt is whatever its author's app says.
        time_us: {type: timestamp, unit: us}
        operation: {type: string, from: commit.operation}
        text: {type: string, from: commit.record.text}
        language: {type: string, from: "commit.record.langs[0]"}
      time: time_us

  # Edits, deletions and news of accounts arrive too. The built-in model knows only English.
  posts:
    filter: operation = 'create' AND text <> '' AND coalesce(language, 'en') LIKE 'en%'
  scored:
    sentiment: {text: text}
  tagged:
    select:
      sentiment_score: sentiment_score
      # A "#" inside a word or a link starts no hashtag. The pattern is slow, so it starts just before the first "#".
      topic: "CASE WHEN contains(text, '#')
        THEN list_append(list_distinct(regexp_extract_all(
          lower(substring(text, greatest(strpos(text, '#') - 1, 1))), '(?:^|[^\\pL\\pN_/])#([\\pL\\pN_]+)', 1)), '*')
        ELSE ['*'] END"
  each_topic:
    unnest: topic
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
  - name: a post counts once for each of its hashtags
    given:
      events:
        - {time_us: 2025-03-03T06:00:01Z, operation: create, language: en, text: "I love this, wonderful! #Tea #tea"}
        - {time_us: 2025-03-03T06:00:02Z, operation: create, text: "Awful, I hate it\n#rain example.com/#top"}
        - {time_us: 2025-03-03T06:01:00Z, operation: create, language: en-GB, text: "Such a great day, so happy"}
    expect:
      moods:
        - {topic: tea, posts: 1, negative: 0, positive: 1}
        - {topic: "*", posts: 2, negative: 1, positive: 1}
        - {topic: rain, posts: 1, negative: 1, positive: 0}
        - {topic: "*", window_start: 2025-03-03T06:01:00Z, posts: 1, positive: 1}
  - name: a hashtag may follow anything but a word or a link
    given:
      events:
        - {time_us: 2025-03-03T06:00:01Z, operation: create, text: "#first (#round)\t#tab 🎉#party issue#12 example.com/a#b"}
        - {time_us: 2025-03-03T06:00:02Z, operation: create, text: "C#minor"}
    expect:
      moods: [{topic: first}, {topic: party}, {topic: round}, {topic: tab}, {topic: "*", posts: 2}]
  - name: only new posts in English count
    given:
      events:
        - {time_us: 2025-03-03T06:00:01Z}
        - {time_us: 2025-03-03T06:00:02Z, operation: delete}
        - {time_us: 2025-03-03T06:00:03Z, operation: update, language: en, text: "Lovely #tea"}
        - {time_us: 2025-03-03T06:00:04Z, operation: create, language: de, text: "Herrlich #tea"}
    expect:
      moods: []
