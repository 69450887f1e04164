# The fixed part of /q/openapi. OpenApi.java spells the routes out, and adds those of each action.
routes:
  - {route: GET /api/systems, id: listSystems, tag: systems, summary: List the systems, answer: Systems}
  - {route: "POST /api/systems/{system}/actions/{action}", id: rule, tag: systems, summary: Rule on one action, takes: [format, fields], body: Request, answer: Ruling text/plain text/markdown application/yaml}
  - {route: "POST /api/systems/{system}/batch", id: ruleOnMany, tag: systems, summary: "Rule on up to 1,000 requests", takes: [fields], body: Batch, answer: BatchResults}
  - {route: GET /api/status, id: showStatus, tag: folders, summary: Tell whether the saved files are in force, answer: Status}
  - {route: POST /api/folders, id: makeEditable, tag: folders, key: owner, summary: Copy the jar's rules to the data directory and serve them from there, answer: Directory}
  - {route: "GET /api/folders/{system}", id: showFolder, tag: folders, summary: Read a system's files, takes: [scenarios], answer: Rules}
  - {route: "PUT /api/folders/{system}", id: saveFolder, tag: folders, key: owner, summary: Save all of a system's files; it is made if there is none, takes: [Idempotency-Key, dryRun, scenarios, If-Match, If-None-Match], body: Files, answer: Rules}
  - {route: "GET /api/folders/{system}/versions", id: listFolderVersions, tag: folders, key: owner, summary: List a system's versions, takes: [after, limit, order], answer: Versions}
  - {route: "GET /api/folders/{system}/versions/{version}", id: showFolderVersion, tag: folders, key: owner, summary: Read a version and its diff, answer: Version}

  - {route: POST /api/sign-in, id: signIn, tag: tables, summary: Trade the token of a sign-in link for the owner's key, body: SignIn, answer: OwnerKey}
  - {route: POST /api/tables, id: createTable, tag: tables, key: owner, summary: Make a table, takes: [Idempotency-Key], body: NewTable, status: 201, answer: TableKeys, example: {name: Thursday group, system: amar}}
  - {route: GET /api/tables, id: listTables, tag: tables, key: owner, summary: List the tables, takes: [after, limit], answer: Tables}
  - {route: POST /api/tables/import, id: importTable, tag: tables, key: owner, summary: Make a table from an export, takes: [Idempotency-Key], body: Export, status: 201, answer: TableKeys}
  - {route: "GET /api/tables/{table}", id: showTable, tag: tables, key: table, summary: Show the table as the caller may see it, answer: Table}
  - {route: "PATCH /api/tables/{table}", id: settleTable, tag: tables, key: gm, summary: Change the table's settings, takes: [Idempotency-Key], body: Settings, answer: Table}
  - {route: "GET /api/tables/{table}/export", id: exportTable, tag: tables, key: gm, summary: Export the whole table, answer: Export}
  - {route: "POST /api/tables/{table}/keys", id: replaceKey, tag: tables, key: gm, summary: Replace the GM's or a player's key (the owner may too), takes: [Idempotency-Key], body: Key, status: 201, answer: Key}
  - {route: "POST /api/tables/{table}/invitations", id: invite, tag: tables, key: table, summary: Give links and QR codes for the caller's own key, body: InvitationRequest, answer: Invitations}
  - {route: "POST /api/tables/{table}/characters", id: addCharacter, tag: tables, key: gm, summary: Add a character, takes: [Idempotency-Key], body: NewCharacter, status: 201, answer: CharacterKey}
  - {route: "GET /api/tables/{table}/characters/{character}", id: showCharacter, tag: tables, key: table, summary: Read a sheet, answer: Character}
  - {route: "PUT /api/tables/{table}/characters/{character}", id: editCharacter, tag: tables, key: gm, summary: Edit a sheet; a field that is left out stays and null clears one, takes: [Idempotency-Key, If-Match], body: Character, answer: Character}
  - {route: "DELETE /api/tables/{table}/characters/{character}", id: removeCharacter, tag: tables, key: gm, summary: Remove a character, takes: [Idempotency-Key, If-Match], answer: Entry}
  - {route: "GET /api/tables/{table}/world", id: showWorld, tag: tables, key: table, summary: Read the clock and the marks, answer: TableWorld}
  - {route: "PUT /api/tables/{table}/world", id: editWorld, tag: tables, key: gm, summary: Edit the world; a field that is left out stays and null clears one, takes: [Idempotency-Key, If-Match], body: TableWorld, answer: TableWorld}

  - {route: "POST /api/tables/{table}/actions/{action}", id: act, tag: play, key: table, summary: Take an action, takes: [Idempotency-Key, format, fields], body: Play, answer: Ruling text/plain text/markdown}
  - {route: "POST /api/tables/{table}/actions/{action}/odds", id: weighAction, tag: play, key: table, summary: Give an action's odds on the stored sheets, body: Play, answer: Odds}
  - {route: "POST /api/tables/{table}/waiting/{character}", id: resume, tag: play, key: table, summary: Answer a waiting ruling, takes: [Idempotency-Key, format, fields], body: Answers, answer: Ruling text/plain text/markdown}
  - {route: "DELETE /api/tables/{table}/waiting/{character}", id: cancel, tag: play, key: gm, summary: Cancel a waiting ruling, takes: [Idempotency-Key], answer: Entry}
  - {route: "POST /api/tables/{table}/undo", id: undo, tag: play, key: gm, summary: Take back the last change that stands, takes: [Idempotency-Key], body: Undo, answer: Entry}
  - {route: "GET /api/tables/{table}/log", id: listLog, tag: play, key: table, summary: Read the log, takes: [after, limit, order, format], answer: Log text/plain text/markdown}
  - {route: "GET /api/tables/{table}/log/{entry}", id: showEntry, tag: play, key: table, summary: Read one entry, takes: [format], answer: Entry text/plain text/markdown application/yaml}
  - {route: "POST /api/tables/{table}/log/{entry}/replay", id: replay, tag: play, key: gm, summary: Rule on an entry again under the rules of its day, takes: [format], answer: Ruling text/plain text/markdown}
  - {route: "POST /api/tables/{table}/log/{entry}/choices", id: choose, tag: play, key: gm, summary: Record a choice that a ruling left open, takes: [Idempotency-Key], body: Answers, answer: Ruling}
  - {route: "GET /api/tables/{table}/events", id: followLog, tag: play, key: table, summary: Stream new log entries, takes: [after, format, Last-Event-ID], answer: text/event-stream}

  - {route: "GET /api/tables/{table}/house-rules", id: showHouseRules, tag: house rules, key: gm, summary: Read the house rules, answer: Rules}
  - {route: "PUT /api/tables/{table}/house-rules", id: saveHouseRules, tag: house rules, key: gm, summary: Save house rules; a part that is left out stays, takes: [Idempotency-Key, dryRun, If-Match], body: HouseRules, answer: Rules}
  - {route: "GET /api/tables/{table}/house-rules/versions", id: listHouseVersions, tag: house rules, key: gm, summary: List the table's versions, takes: [after, limit, order], answer: Versions}
  - {route: "GET /api/tables/{table}/house-rules/versions/{version}", id: showHouseVersion, tag: house rules, key: gm, summary: Read a version and its diff, answer: Version}

  - {route: GET /q/health, id: showHealth, tag: operations, summary: The same as readiness, answer: Health}
  - {route: GET /q/health/live, id: showLiveness, tag: operations, summary: Tell that the server runs, answer: Health}
  - {route: GET /q/health/ready, id: showReadiness, tag: operations, summary: Tell that the database answers, answer: Health}
  - {route: GET /q/metrics, id: showMetrics, tag: operations, summary: Give Prometheus metrics, answer: text/plain}
  - {route: GET /q/openapi, id: showOpenApi, tag: operations, summary: Give this document, answer: Fields}
  - {route: GET /q/swagger-ui, id: showSwaggerUi, tag: operations, summary: Show this document as a page, answer: text/html}

rulebooks:
  - {path: "/api/systems/{system}", id: OfSystem, tag: systems, takes: [variant, draft]}
  - {path: "/api/tables/{table}/rules", id: OfTable, tag: house rules, key: table, takes: [draft]}

routesOfEachRulebook:
  - {route: GET ~, id: describeRules, summary: Describe each action with a schema and an example, answer: System}
  - {route: "GET ~/charts/{chart}", id: showChart, summary: "Read a chart, also as CSV or a Foundry roll table", takes: [format], answer: Fields text/csv}
  - {route: "GET ~/charts/{chart}/reading", id: readChart, summary: "Give a chart's rows in words, each with its chance", takes: [plus], answer: ChartReading}
  - {route: "GET ~/lists/{list}", id: showList, summary: Read a list, takes: [format], answer: Rows text/csv}
  - {route: GET ~/differences, id: listDifferences, summary: "Say what differs from the game itself, in sentences for players", answer: Differences}
  - {route: GET ~/glossary, id: showGlossary, summary: "List the types, functions and rules, for an editor", answer: Glossary}
  - {route: POST ~/grid, id: editGrid, summary: "Read an unsaved file of a chart or list as rows, and change them", body: GridEdit, answer: DraftGrid}
  - {route: POST ~/merge, id: mergeRules, summary: Merge two sets of rules that began as one, body: ThreeSides, answer: Merge}
  - {route: POST ~/import, id: convertFile, summary: Read a spreadsheet or a roll table as a house file, takes: [path, name, sheet, column, replace, choices], body: text/plain, answer: Import}
  - {route: "POST ~/actions/{action}/odds", id: odds, summary: Give exact odds, body: Request, answer: Odds}
  - {route: "POST ~/actions/{action}/sweep", id: sweep, summary: Give the odds as one or two fields vary, body: Sweep, answer: Cells}
  - {route: "POST ~/actions/{action}/compare", id: compare, summary: Give the odds under two sets of rules, body: TwoRules, answer: Comparison}
  - {route: "POST ~/actions/{action}/try", id: tryRoll, summary: Rule on one roll under two sets of rules, takes: [format], body: TwoRules, answer: TwoRulings application/yaml}
  - {route: "GET ~/actions/{action}/rules", id: outline, summary: List an action's rules by phase and what they infer, answer: Outline}
  - {route: "POST ~/actions/{action}/why", id: why, summary: Tell why a rule did not fire, body: Why, answer: WhyNot}

document:
  openapi: 3.1.0
  info:
    title: Spellcourt
    version: "1"
    description: An adjudicator for tabletop magic. Every failure is an RFC 9457 problem.
  servers: [{url: /}]
  tags:
    - {name: systems, description: Rulings and odds that need no table and no key.}
    - {name: folders, description: The server's own rule files.}
    - {name: tables, description: A group's characters and world.}
    - {name: play, description: Actions at a table and their log.}
    - {name: house rules, description: The rules of one table.}
    - {name: operations, description: For those who run the server.}
  components:
    securitySchemes:
      owner: {type: http, scheme: bearer, description: The owner's key.}
      gm: {type: http, scheme: bearer, description: The table's GM key.}
      table: {type: http, scheme: bearer, description: The GM's key or a player's.}
    parameters:
      after: {name: after, in: query, description: The id of the last entry already read., schema: {type: string}}
      limit: {name: limit, in: query, description: 100 if left out., schema: {type: integer, minimum: 1, maximum: 500}}
      order: {name: order, in: query, schema: {type: string, enum: [oldest, newest]}}
      variant: {name: variant, in: query, description: Variants to lay over the system., schema: {type: array, items: {type: string}}}
      plus: {name: plus, in: query, description: What is added to the chart's die., schema: {type: integer}}
      draft: {name: draft, in: query, description: The rulesVersion that a dry run gave. Those rules answer in place of the saved ones., schema: {type: string}}
      scenarios: {name: scenarios, in: query, description: The files include the scenarios., schema: {type: boolean}}
      If-None-Match: {name: If-None-Match, in: header, description: "* to make a new game only. 412 if it has files.", schema: {type: string}}
      fields: {name: fields, in: query, description: "The parts of the ruling to give, with commas between. Its status always comes.", schema: {type: string}}
      dryRun: {name: dryRun, in: query, description: Check without saving., schema: {type: boolean}}
      path: {name: path, in: query, required: true, description: charts/NAME.csv or lists/NAME.csv, schema: {type: string}}
      name: {name: name, in: query, description: What messages call the file., schema: {type: string}}
      sheet: {name: sheet, in: query, description: "Which of the file's tables, by name or number.", schema: {type: string}}
      column: {name: column, in: query, description: HEADING=FIELD. A dash leaves the column out., schema: {type: array, items: {type: string}}}
      replace: {name: replace, in: query, description: Removes the rows that the file lacks., schema: {type: boolean}}
      choices: {name: choices, in: query, description: Gives only the file's sheets and headings., schema: {type: boolean}}
      format: {name: format, in: query, description: Those that the answer's media types allow., schema: {type: string, enum: [json, text, markdown, scenario, csv, foundry12, foundry13, foundry14]}}
      If-Match: {name: If-Match, in: header, description: The ETag that was read. 412 if it has changed., schema: {type: string}}
      Idempotency-Key: {name: Idempotency-Key, in: header, description: A retry with the same key gets the first answer., schema: {type: string}}
      Last-Event-ID: {name: Last-Event-ID, in: header, schema: {type: string}}
    responses:
      Problem: {description: A failure., content: {application/problem+json: {schema: {is: Problem}}}}
    schemas:
      Fields: {type: object, additionalProperties: true}
      Texts: {type: array, items: {type: string}}
      TextByName: {type: object, additionalProperties: {type: string}}
      Rolls: {type: object, description: The faces of each roll., additionalProperties: {type: array, items: {type: integer}}}
      Choices: {type: object, additionalProperties: {type: [string, integer]}}
      Chances: {type: object, additionalProperties: {type: number}}
      ChancesByName: {type: object, additionalProperties: {is: Chances}}
      Health: {type: object, required: [status], properties: {status: {type: string}}}
      Faults:
        type: array
        items:
          type: object
          required: [file, line, source, message, hint]
          properties: {file: {type: string}, line: {type: integer}, source: {type: string}, message: {type: string}, hint: {type: string}}
      Problem:
        type: object
        required: [type, title, status, detail]
        properties: {type: {type: string}, title: {type: string}, status: {type: integer}, detail: {type: string}, field: {type: string}, known: {is: Texts}, faults: {is: Faults}, entry: {type: string, description: The log entry of a waiting action that is in the way.}}
      Request:
        type: object
        description: Each action's own route gives the fields of its sheets, input, options and world.
        additionalProperties: false
        properties:
          actor: {is: Fields}
          input: {is: Fields}
          others: {type: array, items: {type: object, required: [as], properties: {as: {type: string}, sheet: {is: Fields}, player: {type: boolean}}}}
          place: {type: string}
          private: {type: boolean}
          byPlayer: {type: boolean}
          options: {is: Fields}
          variants: {is: Texts}
          world: {is: Fields}
          choices: {is: Choices}
          rolls: {is: Rolls}
          rollRest: {type: boolean}
          seed: {type: integer}
      Terms:
        type: array
        items:
          type: object
          required: [side, amount, reason, rule]
          properties: {side: {type: string, enum: [roll, against]}, amount: {type: integer}, reason: {type: string}, rule: {type: string}}
      Check:
        type: object
        description: The action's own check has no roll, seat or name. A player may not get the number to beat.
        required: [total, terms]
        properties: {roll: {type: string}, seat: {type: integer}, by: {type: string}, total: {type: integer}, against: {type: integer}, under: {type: boolean}, terms: {is: Terms}}
      Needs:
        type: object
        description: Either the next faces of a roll, or the answer to a question.
        additionalProperties: false
        properties:
          roll: {type: string}
          die: {type: string}
          sides: {type: integer}
          lowest: {type: integer, description: "The lowest face, unless that is 1."}
          count: {type: integer, description: "How many such dice are thrown together, unless it is one."}
          faces: {type: array, items: {type: integer}, description: Those that the roll has so far. Send them again with the new ones.}
          seat: {type: integer, description: "Whose dice or answer it is: 0 for the actor, from 1 for the others."}
          by: {type: string}
          for: {type: string}
          plus: {type: integer}
          against: {type: integer}
          under: {type: integer}
          choice: {type: string}
          question: {type: string}
          who: {type: string, enum: [gm, player]}
          answers: {is: Texts}
          input: {type: boolean, description: The choice is an input that only the GM may give.}
      Ruling:
        type: object
        description: A player at a table gets only a part. With "fields", only the status is sure to come.
        additionalProperties: false
        required: [status, summary, rulesVersion]
        properties:
          status: {type: string, enum: [resolved, refused, awaiting-roll, awaiting-choice]}
          outcome: {type: string}
          tags: {is: Texts}
          summary: {type: string}
          needs: {is: Needs}
          check: {is: Check}
          checks: {type: array, items: {is: Check}}
          rethrows:
            type: array
            items:
              type: object
              required: [roll, seat, why, totals, stands]
              properties: {roll: {type: string}, seat: {type: integer}, why: {type: string}, totals: {type: array, items: {type: integer}}, stands: {type: integer}}
          draws:
            type: array
            items:
              type: object
              required: [chart, row, key, text]
              properties: {chart: {type: string}, total: {type: integer}, row: {type: string}, key: {type: string}, text: {type: string}, terms: {is: Terms}, seat: {type: integer}, steps: {is: Texts}}
          values: {is: Fields}
          labels: {is: TextByName}
          notes: {type: array, items: {type: object, required: [kind, text], properties: {kind: {type: string, enum: [ruling, gm]}, text: {type: string}, rule: {type: string}}}}
          openChoices: {type: array, items: {is: Needs}}
          changes: {type: array, items: {type: object, required: ["on", field], properties: {seat: {type: integer}, "on": {type: string}, field: {type: string}, from: {}, to: {}}}}
          began: {is: Effects}
          ended: {is: Effects}
          actor: {is: Fields}
          others:
            type: array
            items: {type: object, required: [as], properties: {as: {type: string}, outcome: {type: string}, values: {is: Fields}, sheet: {is: Fields}, character: {type: string}}}
          world: {is: Fields}
          rolls: {is: Rolls}
          choices: {is: TextByName}
          unusedRolls: {is: Texts}
          unusedChoices: {is: Texts}
          houseRules: {type: array, items: {type: object, required: [layer, kind, name], properties: {layer: {type: string}, kind: {type: string}, name: {type: string}}}}
          trace: {type: array, items: {type: object, required: [rule, file, line], properties: {rule: {type: string}, file: {type: string}, line: {type: integer}}}}
          rulesVersion: {type: string}
          entry: {type: string, description: "At a table, the id of its log entry."}
          error: {is: ActionError}
      Effects: {type: array, items: {type: object, required: ["on", effect], properties: {seat: {type: integer}, "on": {type: string}, effect: {type: string}, kind: {type: string}, hidden: {type: boolean}}}}
      ActionError:
        type: object
        description: What went wrong after the server had thrown a die. The action waits with its dice.
        required: [detail]
        properties: {detail: {type: string}, field: {type: string}, faults: {is: Faults}}
      Batch:
        type: object
        required: [requests]
        properties: {requests: {type: array, maxItems: 1000, items: {type: object, required: [action, request], properties: {action: {type: string}, request: {is: Request}}}}}
      BatchResults:
        type: object
        required: [results]
        properties: {results: {type: array, items: {type: object, properties: {ruling: {is: Ruling}, problem: {is: Problem}}}}}
      Odds:
        type: object
        required: [outcomes, tags, rows, changes, values, remainder, rulesVersion]
        properties:
          outcomes: {is: Chances}
          tags: {is: Chances}
          rows: {is: ChancesByName}
          changes: {is: ChancesByName}
          values: {is: ChancesByName}
          others: {type: array, items: {is: Chances}}
          remainder: {type: number}
          estimate: {type: object, description: Present only if the odds were sampled., required: [samples, error], properties: {samples: {type: integer}, error: {type: number}}}
          refusal: {type: string}
          rulesVersion: {type: string}
      Sweep:
        type: object
        required: [request, over]
        properties:
          request: {is: Request}
          over:
            type: array
            minItems: 1
            maxItems: 2
            items: {type: object, required: [field], properties: {field: {type: string}, from: {type: integer}, to: {type: integer}, values: {type: array, items: {}}}}
      Cells:
        type: object
        required: [cells]
        properties: {cells: {type: array, items: {type: object, required: [at, odds], properties: {at: {type: array, items: {}}, odds: {is: Odds}}}}}
      HouseRules: {type: object, properties: {options: {is: Fields}, variants: {is: Texts}, files: {is: TextByName}}}
      Changes: {type: object, properties: {options: {is: Fields}, variants: {is: Texts}, files: {is: TextByName}, systemFiles: {is: TextByName}}}
      TwoRules: {type: object, required: [request], properties: {request: {is: Request}, before: {is: Changes}, after: {is: Changes}}}
      Why: {type: object, required: [request, rule], properties: {request: {is: Request}, rule: {type: string}, after: {is: Changes}}}
      WhyNot:
        type: object
        required: [rule, fired, summary, file, line, met]
        properties: {rule: {type: string}, fired: {type: boolean}, summary: {type: string}, file: {type: string}, line: {type: integer}, condition: {type: string}, met: {is: Texts}}
      Outline:
        type: object
        required: [action, inputTypes, phases, facts, rolls, charts, tags, outcomes]
        properties:
          action: {type: string}
          inputTypes: {type: array, items: {is: Texts}}
          phases:
            type: array
            items:
              type: object
              required: [phase, rules]
              properties:
                phase: {type: string}
                rules: {type: array, items: {type: object, required: [name, file, line, infers], properties: {name: {type: string}, file: {type: string}, line: {type: integer}, infers: {is: Texts}}}}
          facts: {type: array, items: {type: object, required: [type, description, fields, one], properties: {type: {type: string}, description: {type: string}, fields: {is: Texts}, one: {type: boolean}}}}
          rolls: {is: Texts}
          charts: {is: Texts}
          tags: {is: Texts}
          outcomes: {is: Texts}
      TwoRulings: {type: object, required: [rolls, before, after], properties: {rolls: {is: Rolls}, before: {is: Ruling}, after: {is: Ruling}}}
      Comparison: {type: object, required: [before, after, examples], properties: {before: {is: Odds}, after: {is: Odds}, examples: {type: array, items: {is: TwoRulings}}}}
      Systems:
        type: array
        items:
          type: object
          required: [id, name, rulesVersion, actions]
          properties: {id: {type: string}, name: {type: string}, description: {type: string}, credit: {type: string}, rulesVersion: {type: string}, actions: {is: Texts}}
      System:
        type: object
        required: [id, name, description, credit, rulesVersion, actions, charts, lists, variants, dangers, timeUnits, rulings]
        properties:
          id: {type: string}
          name: {type: string}
          description: {type: string}
          credit: {type: string}
          rulesVersion: {type: string}
          actions:
            type: array
            items:
              type: object
              required: [id, description, forPlayers, forEveryone, automatic, secret, roles, rolesForPlayers, reads, schema, example]
              properties:
                id: {type: string}
                description: {type: string}
                forPlayers: {type: boolean}
                forEveryone: {type: boolean}
                automatic: {type: boolean, description: A table takes it by itself.}
                secret: {type: boolean}
                roles: {is: Texts}
                rolesForPlayers: {is: Texts}
                reads: {type: array, items: {type: string}, description: The fields of the sheet that its rules may use.}
                schema: {is: Fields}
                example: {is: Request}
          charts: {is: Texts}
          lists: {is: Texts}
          variants: {is: TextByName}
          dangers: {is: TextByName}
          rulings: {type: array, items: {type: object, required: [file, text], properties: {file: {type: string}, text: {type: string}}}}
          timeUnits: {type: array, items: {type: object, required: [one, many, seconds], properties: {one: {type: string}, many: {type: string}, seconds: {type: integer}}}}
      ChartReading:
        type: object
        required: [id, addedTo, rows]
        properties:
          id: {type: string}
          die: {type: string}
          addedTo: {type: boolean, description: The rules add something to the die.}
          rows: {type: array, items: {type: object, required: [row, text], properties: {row: {type: string}, text: {type: string}, chance: {type: number}, secret: {type: string}}}}
      Rows: {type: object, required: [id, columns, keys, rows], properties: {id: {type: string}, columns: {is: Texts}, keys: {is: Texts}, die: {type: string}, declared: {type: object, additionalProperties: {type: object, properties: {description: {type: string}, enum: {is: Texts}}}}, rows: {type: array, items: {is: TextByName}}}}
      Import:
        type: object
        description: With choices, only the last four.
        properties:
          path: {type: string}
          text: {type: string}
          whole: {type: string}
          rows: {type: array, items: {is: TextByName}}
          die: {type: string}
          added: {type: integer}
          changed: {type: integer}
          removed: {type: integer}
          summary: {type: string}
          warnings: {is: Faults}
          sheets: {is: Texts}
          sheet: {type: string}
          headings: {is: TextByName}
          fields: {is: Texts}
      SignIn: {type: object, required: [token], properties: {token: {type: string}}}
      OwnerKey: {type: object, required: [key], properties: {key: {type: string}}}
      InvitationRequest: {type: object, properties: {page: {type: string, description: The address at which the caller has the page open.}}}
      Invitations:
        type: object
        required: [invitations]
        properties:
          invitations: {type: array, items: {type: object, required: [link, qr], properties: {link: {type: string}, qr: {type: array, items: {type: string}, description: "Its rows, with 1 for a dark square."}}}}
          advice: {type: string, description: "Why there are none, or what plain HTTP exposes."}
      Directory: {type: object, required: [directory], properties: {directory: {type: string}}}
      Differences: {type: object, required: [differences], properties: {differences: {is: Texts}}}
      DeclaredField:
        type: object
        required: [name, type, description, choices]
        properties: {name: {type: string}, type: {type: string}, description: {type: string}, choices: {is: Texts}, list: {type: string}, fallback: {}}
      Glossary:
        type: object
        required: [types, functions, rules, declaredOptions, gameOptions]
        properties:
          types:
            type: array
            items:
              type: object
              required: [name, kind, description, file, actions, fields]
              properties:
                name: {type: string}
                kind: {type: string, enum: [built-in, input, sheet, entry, columns, world, options, fact]}
                description: {type: string}
                file: {type: string}
                actions: {is: Texts}
                fields: {type: array, items: {is: DeclaredField}}
          functions: {is: Texts}
          rules: {type: array, items: {type: object, required: [name, file, line, text], properties: {name: {type: string}, file: {type: string}, line: {type: integer}, text: {type: string}, removedBy: {type: string}}}}
          declaredOptions: {is: Fields}
          gameOptions: {is: Fields}
      RowChange: {type: object, description: "With no key it adds a row, and with no cells it removes one.", properties: {key: {is: TextByName}, cells: {is: TextByName}}}
      GridEdit:
        type: object
        required: [path, file]
        properties:
          path: {type: string}
          file: {type: string}
          variants: {type: array, items: {type: string}, description: "Given for a table's file, which lies over the game and these."}
          over: {type: string, description: A further file of edits to take in.}
          changes: {type: array, items: {is: RowChange}}
          die: {type: string}
      DraftGrid:
        type: object
        required: [file, columns, keys, rows, lines, die]
        properties:
          file: {type: string}
          columns: {type: object, additionalProperties: {is: DeclaredField}}
          keys: {is: Texts}
          rows: {type: array, items: {is: TextByName}}
          lines: {type: array, items: {type: integer}, description: "Each row's line in the file, or 0."}
          die: {type: string}
      ThreeSides: {type: object, required: [base, mine, theirs], properties: {base: {is: HouseRules}, mine: {is: HouseRules}, theirs: {is: HouseRules}, theirsFor: {is: Texts}}}
      Merge:
        type: object
        required: [merged, clashes]
        properties:
          merged: {is: HouseRules}
          clashes: {type: array, items: {type: object, required: [where, mine, theirs], properties: {where: {type: string}, mine: {type: string}, theirs: {type: string}}}}
      Status:
        type: object
        required: [ok, systems]
        properties:
          ok: {type: boolean}
          systems: {type: array, items: {type: object, required: [id, current, faults], properties: {id: {type: string}, current: {type: boolean}, rulesVersion: {type: string}, faults: {is: Faults}}}}
      Files: {type: object, required: [files], properties: {files: {is: TextByName}}}
      Rules:
        type: object
        required: [rulesVersion]
        properties:
          rulesVersion: {type: string}
          options: {is: Fields}
          variants: {is: Texts}
          files: {is: TextByName}
          editable: {type: boolean}
          warnings: {is: Faults}
          faults: {is: Faults}
      Version:
        type: object
        required: [id, rulesVersion, at]
        properties: {id: {type: string}, rulesVersion: {type: string}, at: {type: string}, diff: {type: string}, content: {is: HouseRules}}
      Versions: {type: object, required: [entries], properties: {entries: {type: array, items: {is: Version}}, next: {type: string}}}
      NewTable: {type: object, required: [name, system], properties: {name: {type: string}, system: {type: string}, playersThrow: {type: boolean}, trustPlayers: {type: boolean}}}
      Settings: {type: object, properties: {name: {type: string}, playersThrow: {type: boolean}, trustPlayers: {type: boolean}, standingInputs: {is: StandingInputs}}}
      StandingInputs: {type: object, description: "By action, inputs of the GM's that hold unless a request gives others.", additionalProperties: {is: Fields}}
      TableKeys: {type: object, required: [id, gmKey], properties: {id: {type: string}, gmKey: {type: string}, playerKeys: {is: TextByName}}}
      NewCharacter: {type: object, properties: {sheet: {is: Fields}, npc: {type: boolean}, revealed: {type: boolean}, copies: {type: integer}}}
      CharacterKey: {type: object, required: [id], properties: {id: {type: string}, ids: {is: Texts}, playerKey: {type: string}, warnings: {is: Texts}}}
      Key: {type: object, required: [holder], properties: {holder: {type: string, description: '"gm" or a character''s id.'}, key: {type: string, readOnly: true}}}
      Tables:
        type: object
        required: [entries]
        properties:
          entries: {type: array, items: {type: object, required: [id, name, system], properties: {id: {type: string}, name: {type: string}, system: {type: string}}}}
          next: {type: string}
      SetAside: {type: array, description: Stored values that the rules have no field for., items: {type: object, required: [field, value], properties: {field: {type: string}, value: {}}}}
      Character: {type: object, properties: {id: {type: string}, name: {type: string}, npc: {type: boolean}, revealed: {type: boolean}, sheet: {is: Fields}, setAside: {is: SetAside}, status: {is: Texts}, warnings: {is: Texts}}}
      TableWorld: {type: object, required: [world], properties: {world: {is: Fields}, setAside: {is: SetAside}}}
      Table:
        type: object
        required: [id, name, system, rulesVersion, playersThrow, you, world, characters, waiting]
        properties:
          id: {type: string}
          name: {type: string}
          system: {type: string}
          rulesVersion: {type: string}
          playersThrow: {type: boolean}
          trustPlayers: {type: boolean}
          standingInputs: {is: StandingInputs}
          status: {type: string}
          you: {type: string, description: '"gm" or the caller''s character.'}
          world: {is: Fields}
          setAside: {is: SetAside}
          characters: {type: array, items: {is: Character}}
          waiting: {type: array, items: {is: Entry}}
          lastChange: {type: object, required: [id, summary], properties: {id: {type: string}, summary: {type: string}}}
          faults: {is: Faults}
      Play:
        type: object
        properties:
          actor: {description: "A character's id or name, or an NPC's sheet.", anyOf: [{type: string}, {is: Fields}]}
          others: {is: Others}
          revealed: {type: boolean, description: Players see the NPCs that are spelled out.}
          input: {is: Fields}
          place: {type: string}
          private: {type: boolean}
          choices: {is: Choices}
          rolls: {is: Rolls}
          rollRest: {type: boolean}
          seed: {type: integer}
      Others: {type: array, items: {type: object, properties: {as: {type: string}, character: {type: string}, sheet: {is: Fields}}}}
      Answers: {type: object, properties: {others: {is: Others}, private: {type: boolean}, revealed: {type: boolean}, input: {is: Fields}, choices: {is: Choices}, rolls: {is: Rolls}, rollRest: {type: boolean}, seed: {type: integer}}}
      Undo: {type: object, properties: {entry: {type: string}}}
      Entry:
        type: object
        required: [id, at, kind, by, summary, rulesVersion]
        properties:
          id: {type: string}
          at: {type: string}
          kind: {type: string}
          by: {type: string}
          summary: {type: string}
          rulesVersion: {type: string}
          audience: {type: string}
          about: {type: string, description: The entry that this one takes back or completes.}
          undone: {type: boolean}
          play: {allOf: [{is: Play}, {type: object, properties: {action: {type: string}, byHand: {is: Texts}, enteredBy: {is: TextByName}, byPlayer: {type: boolean}, npcs: {is: Fields}}}]}
          concealed: {is: Fields}
          request: {is: Request}
          ruling: {is: Ruling}
          error: {is: ActionError}
          changes: {type: array, items: {is: Fields}}
          untouched: {type: array, items: {type: string}, description: Present if the entry omits the sheets that its ruling left as they were.}
      Log: {type: object, required: [entries], properties: {entries: {type: array, items: {is: Entry}}, next: {type: string}}}
      Export: {type: object, required: [format, entries], additionalProperties: true, properties: {format: {type: string}, entries: {type: array, items: {is: Entry}}}}
