openapi: 3.0.3
info:
  title: Fogline site
  version: "1"
  description: |
    Every node of a site gives the same answers, but for health and metrics, which are its own.
    Whoever has the token can run any program and read any file as the nodes' user.
    An answer with a status of 400 to 499, or 503, means that nothing was changed.
    In a path, write the name `.` or `..` with a comma after it.
  license: {name: Apache-2.0}
security:
  - token: []
paths:
  /api/health:
    get:
      summary: Whether the node is up
      operationId: health
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
  /api/health/ready:
    get:
      summary: Whether the node is a member of its site and can read the store
      operationId: ready
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
        "503": {$ref: "#/components/responses/Health"}
  /api/openapi.yaml:
    get:
      summary: This description
      operationId: description
      responses:
        "200": {description: OpenAPI, content: {application/yaml: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      summary: This node's figures, for Prometheus
      operationId: metrics
      responses:
        "200": {description: The text format, content: {text/plain: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/about:
    get:
      summary: Who answers
      operationId: about
      responses:
        "200":
          description: Its release, and whether it is a site's node or one flow under `run`
          content: {application/json: {schema: {type: object, properties: {version: {type: string}, mode: {type: string, enum: [site, run]}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/graph:
    parameters:
      - {name: flow, in: path, required: true, schema: {type: string}}
    get:
      summary: Its steps and edges, laid out from left to right
      description: A flow of more than 2,000 steps is refused (413).
      operationId: graph
      responses:
        "200": {description: The graph, content: {application/json: {schema: {$ref: "#/components/schemas/Graph"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/steps/{step}/sample:
    parameters:
      - {name: flow, in: path, required: true, schema: {type: string}}
      - {name: step, in: path, required: true, schema: {type: string}}
    get:
      summary: A few records that have left a step, or reached a sink
      description: Each call has the step keep its next eight records for the call after it, so the first answer is empty.
      operationId: sample
      responses:
        "200": {description: The records, content: {application/json: {schema: {$ref: "#/components/schemas/Records"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/status:
    get:
      summary: The site's nodes and flows
      operationId: status
      responses:
        "200": {description: The site, content: {application/json: {schema: {$ref: "#/components/schemas/Site"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/nodes:
    get:
      summary: The nodes, the oldest first
      operationId: listNodes
      responses:
        "200":
          description: The nodes
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Node"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/nodes/{node}/drain:
    parameters:
      - {name: node, in: path, required: true, schema: {type: string}, description: "Its address, that of its API, or `self`"}
    post:
      summary: Has a node hand its work to the others, and end
      description: The only node of a site is not drained while flows run (409).
      operationId: drainNode
      responses:
        "200": {description: It has left, content: {application/json: {schema: {$ref: "#/components/schemas/Drained"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/checks:
    post:
      summary: Checks a flow, and whether it fits its stored state, and changes nothing
      operationId: checkFlow
      requestBody: {$ref: "#/components/requestBodies/Order"}
      responses:
        "200": {description: The site can take it, content: {application/json: {schema: {$ref: "#/components/schemas/Verdict"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows:
    get:
      summary: The flows, by name
      operationId: listFlows
      responses:
        "200":
          description: The flows
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Flow"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Deploys a flow, or a change of one
      description: |
        The answer comes once the flow has started, or has failed to. A flow that has mistakes (422), or that does not fit
        its state or cannot start (409), leaves the one that is running as it was.
      operationId: deployFlow
      requestBody: {$ref: "#/components/requestBodies/Order"}
      responses:
        "200": {$ref: "#/components/responses/Deployed"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: A flow, with the figures of each step and its latest notices
      operationId: getFlow
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Stops a flow, and deletes it with its state. Its output stays
      operationId: removeFlow
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/stop:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    post:
      summary: Stops a flow after a last checkpoint
      operationId: stopFlow
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/start:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    post:
      summary: Resumes a flow that was stopped or has failed, or runs one again that has finished
      operationId: startFlow
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/move:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    post:
      summary: Hands a flow with its state to another site
      description: If that site cannot take it (409), it goes on here.
      operationId: moveFlow
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Destination"}}}}
      responses:
        "200": {$ref: "#/components/responses/Deployed"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/source:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: A flow's text, with its passwords hidden
      operationId: getSource
      responses:
        "200": {description: The text, content: {application/json: {schema: {$ref: "#/components/schemas/Source"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/state:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: The state folder of a flow that is not running
      operationId: exportState
      responses:
        "200": {description: A zip archive of the folder, content: {application/zip: {schema: {type: string, format: binary}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      summary: Replaces the state of a flow that is not running, if the flow fits it
      operationId: importState
      requestBody: {required: true, description: At most 16 GiB, content: {application/zip: {schema: {type: string, format: binary}}}}
      responses:
        "200": {$ref: "#/components/responses/Flow"}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/rejects:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: A flow's latest rejects, from the last 4 MiB of them
      operationId: listRejects
      parameters: [{$ref: "#/components/parameters/Limit"}]
      responses:
        "200": {description: The rejects, content: {application/json: {schema: {$ref: "#/components/schemas/Rejects"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/rejects.jsonl:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: All of a flow's rejects
      operationId: downloadRejects
      responses:
        "200": {description: One on each line, content: {application/jsonl: {schema: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/runs:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: The latest runs in a flow's journal, oldest first
      operationId: listRuns
      parameters: [{$ref: "#/components/parameters/Limit"}]
      responses:
        "200":
          description: The runs
          content: {application/json: {schema: {type: object, properties: {runs: {type: array, items: {$ref: "#/components/schemas/Run"}}}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Starts one run of a running flow by hand, as `fogline trigger` does
      description: The answer comes once a checkpoint has the run.
      operationId: triggerRun
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/RunOrder"}}}}
      responses:
        "200":
          description: The run's name in the journal
          content: {application/json: {schema: {type: object, properties: {run: {type: string}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/runs/{run}:
    parameters:
      - {$ref: "#/components/parameters/Flow"}
      - {name: run, in: path, required: true, schema: {type: string}, description: Its number or name}
    get:
      summary: One run, with its steps, attempts and rejects
      operationId: getRun
      responses:
        "200": {description: The run, content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/plans:
    get:
      summary: The plans that have a micro-flow here, with what is predicted beside what this site measures
      description: Cores are a mean since an earlier call in the last minute, so the first answer has none.
      operationId: plans
      responses:
        "200": {description: By name, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Plan"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/plan:
    parameters:
      - {name: flow, in: path, required: true, schema: {type: string}}
    put:
      summary: Says which plan the flow is a micro-flow of
      description: It is kept until the flow is removed or replaced. More than 256 KiB is refused (413).
      operationId: setPlan
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PlanOutline"}}}}
      responses:
        "200": {description: What is kept, content: {application/json: {schema: {$ref: "#/components/schemas/PlanOutline"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/pools:
    get:
      summary: The worker pools that are open, on each node
      operationId: listPools
      responses:
        "200":
          description: The pools
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Pool"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/pools/{step}:
    parameters:
      - {$ref: "#/components/parameters/Flow"}
      - {name: step, in: path, required: true, schema: {type: string}}
    put:
      summary: Changes a step's pool on every node, without a restart
      description: It holds until the flow is deployed anew. What is left out stays as it is.
      operationId: changePool
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PoolChange"}}}}
      responses:
        "200": {description: What holds now, content: {application/json: {schema: {$ref: "#/components/schemas/PoolChange"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/history:
    get:
      summary: The last five minutes of each node's load, and of each pool's size
      operationId: history
      responses:
        "200": {description: A reading every two seconds, content: {application/json: {schema: {$ref: "#/components/schemas/History"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/nodes/{node}/shutdown:
    parameters:
      - {name: node, in: path, required: true, schema: {type: string}, description: "Its address, that of its API, or `self`"}
    post:
      summary: Drains a node, even the only one
      description: The flows of the only node go on once a node is started again.
      operationId: shutDownNode
      responses:
        "200": {description: It has left, content: {application/json: {schema: {$ref: "#/components/schemas/Drained"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/verbs:
    get:
      summary: The verbs, with their options
      operationId: listVerbs
      responses:
        "200": {description: The verbs, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Verb"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/flows/{flow}/draft:
    parameters: [{$ref: "#/components/parameters/Flow"}]
    get:
      summary: A flow's text, to be edited
      description: A word such as `hidden-password-1` stands for each password. A draft whose `base` is this flow gets the password back.
      operationId: getDraft
      responses:
        "200":
          description: The text, and the `revision` for a draft of it
          content: {application/json: {schema: {type: object, properties: {text: {type: string}, revision: {type: string}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/drafts/check:
    post:
      summary: A draft's mistakes, graph and forms
      description: A draft with mistakes is answered with 200 too.
      operationId: checkDraft
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
      responses:
        "200": {description: What can be told of it, content: {application/json: {schema: {$ref: "#/components/schemas/CheckedDraft"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/drafts/edit:
    post:
      summary: Makes a draft's `edit` in its text
      description: Only the lines of that step, and of those whose input changes with it, are written anew.
      operationId: editDraft
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
      responses:
        "200": {description: The new text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/drafts/trial:
    post:
      summary: Runs a draft on its `records`
      description: No source or sink is opened, but other steps do run their programs and calls. It is stopped (409) after 20 s or a million records.
      operationId: tryDraft
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
      responses:
        "200": {description: What left each step, content: {application/json: {schema: {$ref: "#/components/schemas/Trial"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/drafts/deploy:
    post:
      summary: Deploys a draft, with the files, variables and passwords of its base
      operationId: deployDraft
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
      responses:
        "200": {$ref: "#/components/responses/Deployed"}
        default: {$ref: "#/components/responses/Error"}
  /api/schemes:
    get:
      summary: The saved schemes, by name
      operationId: listSchemes
      responses:
        "200": {description: The schemes, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SavedScheme"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/schemes/{scheme}:
    parameters:
      - {name: scheme, in: path, required: true, schema: {type: string}, description: "At most 100 letters, digits, - and _"}
    get:
      summary: A saved scheme
      operationId: getScheme
      responses:
        "200": {description: Its text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      summary: Saves a scheme, which a draft can then name as `NAME.saa`
      operationId: saveScheme
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
      responses:
        "200": {description: Its text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Deletes a saved scheme. Deployed flows keep their copies
      operationId: removeScheme
      responses:
        "200": {description: Its last text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/schemes/{scheme}/flow:
    parameters:
      - {name: scheme, in: path, required: true, schema: {type: string}}
    get:
      summary: A flow that runs a saved stream step on simulated readings
      operationId: getSchemeFlow
      responses:
        "200": {description: The flow's text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/scheme-drafts/view:
    post:
      summary: A scheme's tree, mistakes and code so far
      operationId: viewScheme
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeDraft"}}}}
      responses:
        "200": {description: What can be told of it, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeView"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/scheme-drafts/offer:
    post:
      summary: What fits at a scheme's `path`
      operationId: offerElements
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeDraft"}}}}
      responses:
        "200": {description: What fits, content: {application/json: {schema: {$ref: "#/components/schemas/Offer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/scheme-drafts/edit:
    post:
      summary: Takes an `action` at a scheme's `path`
      operationId: editScheme
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeDraft"}}}}
      responses:
        "200": {description: The new text, content: {application/json: {schema: {$ref: "#/components/schemas/Text"}}}}
        default: {$ref: "#/components/responses/Error"}
  /api/scheme-drafts/run:
    post:
      summary: Runs a scheme's `main`, or its stream step on `records`, for at most 20 s
      operationId: runScheme
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeDraft"}}}}
      responses:
        "200": {description: What it gave, content: {application/json: {schema: {$ref: "#/components/schemas/SchemeRun"}}}}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The site's secret}
  parameters:
    Flow: {name: flow, in: path, required: true, schema: {type: string}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 10000, default: 100}}
  requestBodies:
    Order:
      required: true
      description: |
        At most 64 MiB of JSON. To go on from a state folder, send a zip archive that holds the order as `order.json`,
        and then the zip archive of that folder as `state.zip`.
      content:
        application/json: {schema: {$ref: "#/components/schemas/Order"}}
        application/zip: {schema: {type: string, format: binary}}
  responses:
    Health:
      description: The node's health
      content: {application/json: {schema: {type: object, properties: {status: {type: string, enum: [up, ready, not ready]}}}}}
    Flow: {description: The flow, content: {application/json: {schema: {$ref: "#/components/schemas/Flow"}}}}
    Deployed: {description: A site has taken the flow, content: {application/json: {schema: {$ref: "#/components/schemas/Deployed"}}}}
    Error:
      description: |
        400 a faulty request, 401 no token or a wrong one, 403 a call from another site's page, 404 an unknown name,
        405 another method, 409 not possible as things stand, 413 too large,
        422 mistakes in the flow, 500 cut short, 503 not now.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Error:
      type: object
      properties:
        error: {type: string, description: The cause}
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
    Graph:
      type: object
      properties:
        width: {type: number}
        height: {type: number}
        steps:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              verb: {type: string}
              kind: {type: string, enum: [source, step, sink]}
              summary: {type: string, description: "Its main setting, without passwords"}
              part: {type: string, nullable: true}
              sites: {type: array, items: {type: string}}
              fields: {type: array, items: {type: object, properties: {name: {type: string}, type: {type: string}}}}
              branches: {type: array, items: {type: string}}
              firings: {type: array, items: {type: string, format: date-time}, description: A schedule's next three}
              lines: {type: array, items: {type: integer}, description: The first and last of its text}
              x: {type: number}
              y: {type: number}
              width: {type: number}
              height: {type: number}
        edges:
          type: array
          items:
            type: object
            properties:
              from: {type: string}
              to: {type: string}
              branch: {type: integer}
              path: {type: string, description: The data of an SVG path}
              label_x: {type: number}
              label_y: {type: number}
    Records:
      type: object
      properties:
        fields: {type: array, items: {type: string}, description: "Without those that nothing uses, which are never decoded"}
        rows: {type: array, items: {type: array, items: {type: string, nullable: true}}, description: "Each value as text, cut at 1,000 characters"}
        total: {type: integer, format: int64}
    Mistake:
      type: object
      properties:
        place: {type: object, properties: {file: {type: string}, line: {type: integer}, column: {type: integer}, length: {type: integer}}}
        message: {type: string}
    Order:
      type: object
      required: [flow]
      properties:
        flow: {$ref: "#/components/schemas/Parcel"}
        checkpoint: {type: string, default: 1s, description: The time between checkpoints}
        fresh: {type: boolean, default: false, description: Whether to start over}
        forget: {type: array, items: {type: string}, description: The steps whose state is dropped}
        from: {type: object, nullable: true, description: Set by a site that hands the flow over}
    Parcel:
      type: object
      required: [text]
      properties:
        text: {type: string, description: The flow}
        path: {type: string, description: "The whole path of its file. If all nodes see that file, relative paths start beside it"}
        working_folder: {type: string, description: Where relative paths from `set` then start}
        set: {type: object, additionalProperties: {type: string}, description: The values of its variables}
        files: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/File"}, description: At most 32 MiB together}
        left_out: {type: array, items: {type: string}, description: The values in the flow whose files were too large}
    File:
      type: object
      required: [path, content]
      properties:
        written: {type: string, description: "The value in the flow that refers to it, or `.` if only a program does. By default, its path"}
        path: {type: string, description: Relative}
        content: {type: string, format: byte}
        modified: {type: integer, format: int64, description: In milliseconds since 1970}
        executable: {type: boolean}
    Destination:
      type: object
      required: [to]
      properties:
        to: {type: string, description: The URL of a node of the other site}
        token: {type: string, description: "That site's token, if it is not this one's"}
        set: {type: object, additionalProperties: {type: string}, description: Values for the flow's variables there}
    Verdict:
      type: object
      properties:
        name: {type: string}
        unchanged: {type: boolean, description: Whether the site is running just this flow already}
        folder: {type: string, description: Where its relative paths start}
        outputs: {type: array, items: {type: string}, description: The files that it writes}
        warnings: {type: array, items: {type: string}}
    Deployed:
      type: object
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        flow: {$ref: "#/components/schemas/Flow"}
    Site:
      type: object
      properties:
        id: {type: string}
        store: {type: string}
        nodes: {type: array, items: {$ref: "#/components/schemas/Node"}}
        flows: {type: array, items: {$ref: "#/components/schemas/Flow"}}
    Node:
      type: object
      properties:
        address: {type: string, description: Where other nodes reach it}
        api: {type: string}
        oldest: {type: boolean}
        home_of: {type: array, items: {type: string}, description: The flows whose state folder it has}
        load:
          type: object
          nullable: true
          description: Null if it does not answer. Memory is in bytes
          properties:
            cores: {type: integer}
            cpu: {type: number, description: "Its share of all cores, from 0 to 1"}
            machine_cpu: {type: number, description: That of all processes}
            heap_used: {type: integer, format: int64}
            heap_limit: {type: integer, format: int64}
            machine_memory: {type: integer, format: int64}
    Drained:
      type: object
      properties:
        node: {type: string}
        remaining: {type: array, items: {type: string}}
    Flow:
      type: object
      properties:
        name: {type: string}
        state: {type: string, enum: [starting, running, stopping, stopped, finished, failed, moved]}
        revision: {type: integer, format: int64}
        since: {type: string, format: date-time}
        time: {type: string, format: date-time, description: When its figures were taken}
        home: {type: string, nullable: true, description: The node that has its state folder}
        message: {type: string, nullable: true, description: "Why it has failed, or where it has moved"}
        folder: {type: string, description: Where its relative paths start}
        counts:
          type: object
          properties: {read: {type: integer, format: int64}, written: {type: integer, format: int64}, rejected: {type: integer, format: int64}}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        bottleneck: {type: string, nullable: true, description: The last step before which records pile up}
        notices: {type: array, items: {$ref: "#/components/schemas/Notice"}, description: "The latest 20, oldest first"}
    Step:
      type: object
      description: Sums over all nodes, since the flow last started on them
      properties:
        name: {type: string}
        records_in: {type: integer, format: int64}
        records_out: {type: integer, format: int64}
        rejects: {type: integer, format: int64}
        records_by_branch: {type: array, items: {type: integer, format: int64}, description: Up to the last branch that has had any}
        state_bytes: {type: integer, format: int64, description: In the last checkpoint}
        trouble:
          type: object
          nullable: true
          description: What keeps it from its work just now
          properties: {text: {type: string}, since: {type: string, format: date-time}}
        batches: {type: integer, format: int64}
        seconds: {type: number, description: "The time of those batches, with their wait in the step's queue"}
        watermark: {type: string, format: date-time, nullable: true}
        gauges: {type: object, additionalProperties: {type: integer, format: int64}}
    Notice:
      type: object
      properties:
        time: {type: string, format: date-time}
        node: {type: string}
        revision: {type: integer, format: int64}
        text: {type: string}
    Source:
      type: object
      properties:
        text: {type: string}
        variables: {type: array, items: {type: string}, description: The names of those that were given values}
        files: {type: array, items: {type: string}, description: Those that travelled}
    Rejects:
      type: object
      properties:
        kept_in: {type: string, nullable: true, description: "Where they go instead, if the flow has `rejects`"}
        rejects:
          type: array
          items: {type: object, properties: {step: {type: string}, reason: {type: string}, where: {type: string, nullable: true}, record: {nullable: true}}}
    RunOrder:
      type: object
      properties:
        step: {type: string, description: "The source at which it enters, if there is a choice"}
        at: {type: string, description: "The time that a schedule fires for. By default, now"}
        record: {type: object, description: "For any other source, an object with its fields"}
    PlanOutline:
      type: object
      properties:
        name: {type: string}
        sites:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              flows: {type: array, items: {type: string}, description: "Its micro-flows, by the names that they are deployed under"}
              limits: {$ref: "#/components/schemas/PlanAmounts"}
              load: {$ref: "#/components/schemas/PlanAmounts"}
        links:
          type: array
          items:
            type: object
            properties:
              stream: {type: string}
              broker: {type: string, description: The site that it passes through}
              writer: {$ref: "#/components/schemas/PlanLinkEnd"}
              reader: {$ref: "#/components/schemas/PlanLinkEnd"}
    PlanAmounts:
      type: object
      description: Any of `cores`, `memory` in bytes, and `bandwidth` in bytes a second
      additionalProperties: {type: number}
    PlanLinkEnd:
      type: object
      properties:
        flow: {type: string}
        step: {type: string}
        bytes_per_second: {type: number, description: Predicted between it and the broker}
    Plan:
      type: object
      properties:
        name: {type: string}
        sites:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              flows: {type: array, items: {type: object, properties: {name: {type: string}, here: {type: boolean}}}}
              cores: {$ref: "#/components/schemas/Usage"}
              memory: {$ref: "#/components/schemas/Usage"}
              bandwidth: {$ref: "#/components/schemas/Usage"}
        links:
          type: array
          items:
            type: object
            properties:
              stream: {type: string}
              from: {type: string, description: The writer's site}
              broker: {type: string, description: The broker's site}
              to: {type: string, description: The reader's site}
              written: {$ref: "#/components/schemas/Usage"}
              read: {$ref: "#/components/schemas/Usage"}
    Usage:
      type: object
      description: In cores, bytes, or bytes a second
      properties:
        limit: {type: number, nullable: true, description: "For an end of a link, the lesser bandwidth of its site and the broker's, if they are two"}
        predicted: {type: number}
        measured: {type: number, nullable: true}
        unmeasured: {type: string, nullable: true, description: Why `measured` is null}
    PoolChange:
      type: object
      properties:
        workers: {type: string, description: "For each node: `auto`, or a whole number, which may also be sent as a number"}
        priority: {type: string, description: "`low`, `normal`, `high`, or a whole number"}
    Pool:
      type: object
      properties:
        flow: {type: string}
        step: {type: string}
        node: {type: string}
        workers: {type: integer, nullable: true, description: What was asked for; null if it sizes itself}
        priority: {type: integer}
        size: {type: number, description: In force now}
        reason: {type: string, description: "Why it has that size, in a word or two"}
        explanation: {type: string, description: "The same, as a phrase"}
        queued: {type: integer, format: int64, description: The records that wait for a worker or for their next attempt}
        running: {type: integer}
    Run: {type: object, description: "As `fogline history --json` gives it: `run`, `name`, `outcome`, `started`, `steps`, `rejects` and more"}
    History:
      type: object
      description: Times are seconds since 1970
      properties:
        nodes:
          type: array
          items:
            type: object
            properties:
              address: {type: string}
              times: {type: array, items: {type: integer, format: int64}}
              cpu: {type: array, items: {type: number}, description: "Its share of all cores, from 0 to 1"}
              memory: {type: array, items: {type: number}, description: Its share of the heap that it may use}
        pools:
          type: array
          items:
            type: object
            properties:
              flow: {type: string}
              step: {type: string}
              node: {type: string}
              times: {type: array, items: {type: integer, format: int64}}
              sizes: {type: array, items: {type: number}}
              changes:
                type: array
                items: {type: object, properties: {time: {type: integer, format: int64}, size: {type: number}, reason: {type: string}}}
    Text: {type: object, properties: {text: {type: string}}}
    Verb:
      type: object
      properties:
        name: {type: string}
        help: {type: string}
        kind: {type: string, enum: [source, step, sink]}
        options: {type: array, items: {$ref: "#/components/schemas/Option"}}
    Option:
      type: object
      properties:
        name: {type: string}
        help: {type: string}
        shape: {type: string, description: What the reference calls its values}
        required: {type: boolean}
        fallback: {type: string, nullable: true}
        choices: {type: array, items: {type: string}}
        structured: {type: boolean, description: Whether a form gives its value as YAML. Any other is plain text}
        beside: {type: boolean, description: "Whether it stands beside the verb, as `part` does"}
    Draft:
      type: object
      required: [text]
      properties:
        text: {type: string, description: The flow}
        base: {type: string, nullable: true, description: "The deployed flow whose files, variables and passwords it keeps"}
        revision: {type: string, nullable: true, description: "As it came with the text. If the base has changed since, checks, trials and deployments get 409"}
        edit:
          type: object
          nullable: true
          properties:
            action: {type: string, enum: [put, remove]}
            step: {type: string, nullable: true, description: Its name so far; none for a new step}
            name: {type: string}
            verb: {type: string}
            from: {type: array, items: {type: string}}
            values: {type: object, additionalProperties: {type: string}, description: By option}
        records: {type: object, additionalProperties: {type: string}, description: "By source: JSON Lines, JSON, or CSV with a header"}
        fresh: {type: boolean, default: false, description: Whether a deployed one starts over}
        take_saved: {type: boolean, default: false, description: Whether saved schemes take the place of the base's own files of their names}
    CheckedDraft:
      type: object
      properties:
        name: {type: string}
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        warnings: {type: array, items: {type: string}}
        differing: {type: array, items: {type: string}, description: The base's own files for which another scheme is saved under the same name}
        graph: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Graph"}], description: From top to bottom. Null unless it is YAML with steps}
        forms:
          type: object
          description: By step
          additionalProperties:
            type: object
            properties:
              options: {type: array, items: {$ref: "#/components/schemas/Option"}}
              values: {type: object, additionalProperties: {type: string}}
              from: {type: array, items: {type: string}}
    Trial:
      type: object
      properties:
        outputs:
          type: array
          description: The first 100 records of each step, or of each of its branches
          items: {type: object, properties: {step: {type: string}, records: {$ref: "#/components/schemas/Records"}}}
        rejects:
          type: array
          description: The first 100
          items: {type: object, properties: {step: {type: string}, reason: {type: string}, where: {type: string, nullable: true}, record: {type: string}}}
        rejected: {type: integer, format: int64, description: How many there were}
    SavedScheme: {type: object, properties: {name: {type: string}, saved: {type: string, format: date-time}}}
    SchemeDraft:
      type: object
      required: [text]
      properties:
        text: {type: string, description: The scheme}
        path: {type: string, description: "A place in its tree, as a view gives it"}
        action: {type: string, enum: [choose, type, insert, remove]}
        value: {type: string, description: "The phrase that is chosen, or the text that is typed"}
        records: {type: string, description: "JSON Lines, JSON, or CSV with a header"}
        by: {type: array, items: {type: string}, description: The fields by which a stream step keeps its state}
    SchemeView:
      type: object
      properties:
        tree:
          type: object
          nullable: true
          description: Null if the text cannot be read
          properties:
            declarations: {$ref: "#/components/schemas/SchemeSlot"}
            holes: {type: array, items: {type: string}, description: Their paths}
            mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        mistakes: {type: array, items: {$ref: "#/components/schemas/Mistake"}}
        java: {$ref: "#/components/schemas/Code"}
        cpp: {$ref: "#/components/schemas/Code"}
        inputs:
          type: array
          nullable: true
          description: Null unless it is a whole stream step
          items: {type: object, properties: {name: {type: string}, type: {type: string}}}
    SchemeSlot:
      type: object
      properties:
        name: {type: string}
        takes: {type: string}
        section: {type: boolean}
        required: {type: boolean}
        openings: {type: array, items: {type: string}, description: The paths at which an item can be inserted}
        items:
          type: array
          items:
            type: object
            properties:
              path: {type: string}
              form: {type: string, enum: [element, expression, text, hole]}
              text: {type: string}
              line: {type: integer}
              slots: {type: array, items: {type: object, description: Again a `SchemeSlot`}}
    Code:
      type: object
      properties:
        code: {type: string}
        obstacle: {type: string, nullable: true, description: Why there is none}
    Offer:
      type: object
      properties:
        takes: {type: string}
        typed: {type: boolean, description: Whether text may be typed in}
        elements: {type: array, items: {type: object, properties: {phrase: {type: string}, usage: {type: string}, description: {type: string}}}}
        variables: {type: array, items: {type: object, properties: {name: {type: string}, type: {type: string}}}}
    SchemeRun:
      type: object
      properties:
        printed: {type: string, description: By its `main`}
        trial: {type: object, nullable: true, allOf: [{$ref: "#/components/schemas/Trial"}], description: Of its stream step}
