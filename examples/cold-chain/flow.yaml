# Reports a fridge that stays above its own limit, or that stops reporting.
# The log is a spreadsheet's export, with a title, semicolons and decimal commas.
name: cold-chain
steps:
  readings:
    read:
      uri: ${INPUT:-readings.csv}
      fields:
        time: {type: timestamp, pattern: dd.MM.yyyy HH:mm, zone: Europe/Berlin}
        fridge: string
        temp: double
      time: time
  limits:
    lookup:
      uri: fridges.csv
      fields: {fridge: string, room: string, max_temp: double}
      by: [fridge]
  warm:
    alarm: {by: [fridge], raise: temp > max_temp, clear: temp < max_temp - 1, for: 15m}
  warm_events:
    select:
      time: time
      fridge: fridge
      event: CASE WHEN alarm THEN 'too warm in the ' || room ELSE 'cold again' END

  quiet:
    from: readings
    silence: {by: [fridge], after: 20m}
  quiet_events:
    select: {time: last_seen + INTERVAL 20 MINUTE, fridge: fridge, event: "'silent'"}

  events:
    from: [warm_events, quiet_events]
    merge: {align: true}
  report:
    write: ${OUTPUT:--}

tests:
  - name: an open door is not an alarm
    given:
      readings:
        - {time: 2025-03-03T06:00:00Z, fridge: fridge-1, temp: 12}
        - {time: 2025-03-03T06:10:00Z, fridge: fridge-1, temp: 4}
    expect:
      limits: [{max_temp: 8}, {max_temp: 8}]
      report: []
