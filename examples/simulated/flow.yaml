# Runs until you press Ctrl-C, and prints each site's mean temperature every two seconds.
name: simulated
steps:
  readings:
    read: {uri: "simulate:", rate: 100, devices: 12, time: ts, lateness: 0s}
  per_site:
    window:
      by: [site]
      size: 2s
      compute:
        readings: count(*)
        mean_temp: round(avg(temp), 1)
  screen:
    write: "-"

tests:
  - name: the mean is rounded to a tenth
    given:
      readings:
        - {ts: 2025-03-03T06:00:00Z, site: a, temp: 20}
        - {ts: 2025-03-03T06:00:01Z, site: a, temp: 20.25}
    expect:
      screen: [{site: a, readings: 2, mean_temp: 20.1}]
