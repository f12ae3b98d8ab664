# Sends each support ticket to a team, or to a person if the model is unsure. Make the model first:
#   ./fogline train examples/tickets/tickets.csv --out examples/tickets/tickets.model
# A language model wrote tickets.csv and its labels: they are model-labelled, and show the method only.
name: tickets
steps:
  inbox:
    read:
      uri: ${INPUT:-inbox.jsonl}
      fields: {id: long, message: string}
  sorted:
    classify: {text: message, model: tickets.model}
  assigned:
    select:
      id: id
      team: CASE WHEN label_confidence >= 0.5 THEN label ELSE 'front desk' END
      message: message
  output:
    write: ${OUTPUT:--}

tests:
  - name: a ticket with no words goes to a person
    given:
      inbox:
        - {id: 1, message: Please refund the invoice that I paid twice}
        - {id: 2, message: ""}
    expect:
      output: [{team: billing}, {team: front desk}]
