info:
  description: 'A referee, log and replay service for storytelling games.


    Ignore fields, event types, commands and error codes that you do not know: later releases add them.

    A state''s `actions` lists exactly what its seat may send, so a client needs no rules of its own.

    The prompt gives the same moves with labels and reasons, for a client that people use.'
  title: Kataribe
  version: 1.0.0
servers:
- url: /
paths:
  /v1/games:
    get:
      operationId: list_games
      tags:
      - games
      summary: Every game's labels and guidance
      security: []
      parameters:
      - in: query
        name: lang
        description: By default `ja`.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/games/{game}:
    get:
      operationId: get_game
      tags:
      - games
      summary: One game's labels and guidance
      security: []
      parameters:
      - in: path
        name: game
        required: true
        schema:
          type: string
          enum:
          - finale
          - bell
      - in: query
        name: lang
        description: By default `ja`.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameGuide'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions:
    post:
      operationId: create_session
      tags:
      - sessions
      summary: Open a table, and take seat 0 as its host
      security:
      - operatorKey: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        description: 32 characters or more, and as secret as a token; a shorter one is ignored. For a day, the same request
          under the same key gets the same answer.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateBody'
            example:
              game: finale
              name: あおい
              title: 十二月の食卓
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostSeat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/seats:
    get:
      operationId: preview_join
      tags:
      - sessions
      summary: Whether a join would be taken now, or else its refusal. Send the invite as the bearer token
      security:
      - invite: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Vacancy'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: join_session
      tags:
      - sessions
      summary: Take a seat, with the invite
      security: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 32 characters or more, and as secret as a token; a shorter one is ignored. For a day, the same request
          under the same key gets the same answer.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinBody'
            example:
              invite: K7QF2M4XW6ZD3HRT5NBA2CVE
              name: べに
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/invite:
    post:
      operationId: renew_invite
      tags:
      - sessions
      summary: Replace the invite (host)
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: keep
        description: Leave the seven invites before it working.
        schema:
          type: boolean
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invite'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/sequel:
    post:
      operationId: take_sequel_seat
      tags:
      - sessions
      summary: Take a seat at the next table, which the first to ask opens as its host (any seat, once the session is over)
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 32 characters or more, and as secret as a token; a shorter one is ignored. For a day, the same request
          under the same key gets the same answer.
        schema:
          type: string
      - in: header
        name: Operator-Key
        description: The operator's key, where opening a table needs it. Joining one does not.
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SequelBody'
            example:
              title: 一月の食卓
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextSeat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/seats/{seat}/token:
    post:
      operationId: reissue_token
      tags:
      - sessions
      summary: Replace a seat's token, for a lost device or a substitute (host or that seat)
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: path
        name: seat
        required: true
        schema:
          type: integer
          minimum: 0
      - in: header
        name: Idempotency-Key
        description: 32 characters or more, and as secret as a token; a shorter one is ignored. For a day, the same request
          under the same key gets the same answer.
        schema:
          type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReissueBody'
            example:
              name: ちぐさ
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}:
    delete:
      operationId: erase_session
      tags:
      - sessions
      summary: Erase a session for good (host)
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: get_state
      tags:
      - reading
      summary: The state, now or at any seq
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: If-None-Match
        description: An earlier answer's ETag, for a 304 if nothing has changed.
        schema:
          type: string
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: at
        description: The state just after this seq; by default now.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/State'
        '304':
          description: Not Modified
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/prompt:
    get:
      operationId: get_prompt
      tags:
      - reading
      summary: What to tell the caller now, with a labelled form for each open move. It can wait for news
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: more
        description: 'Add `more` to the prompt: forms for `say`, `amend` and `retract`.'
        schema:
          type: boolean
        required: false
      - in: query
        name: after
        description: With `wait`, answer once the log's head is past this seq.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: The most seconds to wait; by default 0.
        schema:
          type: number
          minimum: 0.0
          maximum: 50.0
        required: false
      - in: query
        name: until
        description: Wait until the caller is also urgent, or the session is over.
        schema:
          type: string
          enum:
          - urgent
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Prompt'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/events:
    get:
      operationId: list_events
      tags:
      - reading
      summary: The log
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: after
        description: Start after this seq.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: How many at most; by default 1,000.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/replay:
    get:
      operationId: get_replay
      tags:
      - reading
      summary: Each event with a caption, and a JSON Patch from the state before it
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: after
        description: Start after this seq.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: How many at most; by default 1,000.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: names
        description: '`character` keeps the players'' names out of captions and entries.'
        schema:
          type: string
          enum:
          - both
          - character
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FramePage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/transcript:
    get:
      operationId: get_transcript
      tags:
      - reading
      summary: 'The log as a person reads it: each event as it now stands, and what the caller may do to it'
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: after
        description: Start after this seq.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: before
        description: End before this seq. Without `after`, the page has the newest entries that do.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: limit
        description: How many at most; by default 1,000.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: names
        description: '`character` keeps the players'' names out of captions and entries.'
        schema:
          type: string
          enum:
          - both
          - character
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TranscriptPage'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/find:
    post:
      operationId: find_words
      tags:
      - reading
      summary: Every wording that the caller may read and that holds a text. A POST, so that no proxy logs a name
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FindBody'
            example:
              text: 山田
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Findings'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/stream:
    get:
      operationId: open_stream
      tags:
      - reading
      summary: 'Server-Sent Events: each `Event` as an unnamed message whose id is its seq'
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Last-Event-ID
        description: Start after this seq. It wins over `after` and `after_hash`.
        schema:
          type: string
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: after
        description: Start after this seq.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: after_hash
        description: The hash that you hold for event `after`. If the log has another, the stream sends `reset`.
        schema:
          type: string
          pattern: ^([0-9a-f]{64})$(?!\n)
        required: false
      - in: query
        name: names
        description: '`character` keeps the players'' names out of captions and entries.'
        schema:
          type: string
          enum:
          - both
          - character
        required: false
      - in: query
        name: captions
        description: Add a `caption` to each event.
        schema:
          type: boolean
        required: false
      - in: query
        name: state
        description: Send a message named `state` whenever the stream has caught up.
        schema:
          type: boolean
        required: false
      - in: query
        name: prompt
        description: Send a message named `prompt` whenever the stream has caught up.
        schema:
          type: boolean
        required: false
      - in: query
        name: more
        description: 'Add `more` to the prompt: forms for `say`, `amend` and `retract`.'
        schema:
          type: boolean
        required: false
      - in: query
        name: calls
        description: Send a message named `call` when the caller's seat is called.
        schema:
          type: boolean
        required: false
      - in: query
        name: transcript
        description: Send a message named `entry` for each new or changed entry, or else `stale`.
        schema:
          type: boolean
        required: false
      - in: query
        name: access_token
        description: A seat's token, for an EventSource, which cannot send headers.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/export/{format}:
    get:
      operationId: export_session
      tags:
      - stories
      summary: The story as a file, or the whole log as an archive
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: path
        name: format
        required: true
        schema:
          type: string
          enum:
          - md
          - txt
          - html
          - epub
          - ccfolia
          - json
          - csv
          - archive
      - in: query
        name: as
        description: Whose eyes to look through; by default your own. `all` and a seat's number open once the session is over.
        schema:
          type: string
          pattern: ^(spectator|all|[0-9]{1,9})$(?!\n)
        required: false
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: chatter
        description: Include the table's chatter, which needs a token. Only an archive does by default.
        schema:
          type: boolean
        required: false
      - in: query
        name: mechanics
        description: '`false` leaves only the story.'
        schema:
          type: boolean
        required: false
      - in: query
        name: sheets
        description: Add the characters' and the locations' sheets, as an appendix.
        schema:
          type: boolean
        required: false
      - in: query
        name: names
        description: '`character` hides the players'' names.'
        schema:
          type: string
          enum:
          - both
          - character
        required: false
      - in: query
        name: writing
        description: For `epub` and `html`; by default vertical only for a Japanese EPUB.
        schema:
          type: string
          enum:
          - horizontal
          - vertical
        required: false
      - in: query
        name: site
        description: For `txt`.
        schema:
          type: string
          enum:
          - kakuyomu
          - narou
          - pixiv
        required: false
      - in: query
        name: tabs
        description: 'For `ccfolia`: the language of the tabs'' names.'
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      - in: query
        name: secrets
        description: '`false` tells only what the whole table saw, whoever asks.'
        schema:
          type: boolean
        required: false
      - in: query
        name: chapter
        description: One chapter alone, counted from 1, or a range such as `2-4`.
        schema:
          type: string
        required: false
      - in: query
        name: tz
        description: The IANA time zone of dates; by default the story's style's, or else UTC.
        schema:
          type: string
        required: false
      - in: query
        name: tidy
        description: 'Follow the conventions of a manuscript: ellipses, dashes, spaces and indents.'
        schema:
          type: boolean
        required: false
      - in: query
        name: quotes
        description: '`add` puts quotation marks round a spoken line that has none.'
        schema:
          type: string
          enum:
          - typed
          - add
        required: false
      - in: query
        name: referee
        description: '`brief` keeps of the referee''s prose only what happened.'
        schema:
          type: string
          enum:
          - full
          - brief
        required: false
      - in: query
        name: readings
        description: 'For `csv`: give ruby''s reading in place of its base, for a voice engine.'
        schema:
          type: boolean
        required: false
      - in: query
        name: omitted
        description: 'For `json`: include what is omitted, marked, and each passage''s `sources`.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/markdown:
              schema:
                type: string
            text/plain:
              schema:
                type: string
            text/html:
              schema:
                type: string
            application/epub+zip:
              schema:
                type: string
                format: binary
            application/json:
              schema:
                $ref: '#/components/schemas/Narrative'
            text/csv:
              schema:
                type: string
            application/x-ndjson:
              schema:
                type: string
                format: binary
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/stories:
    get:
      operationId: list_stories
      tags:
      - stories
      summary: Finished public sessions, newest first
      security: []
      parameters:
      - in: query
        name: q
        description: Terms, split on whitespace; a story must hold each.
        schema:
          type: string
          pattern: ^([^\x00]{0,200})$(?!\n)
        required: false
      - in: query
        name: game
        description: Only this game's stories.
        schema:
          type: string
          enum:
          - finale
          - bell
        required: false
      - in: query
        name: tag
        description: Only stories with this tag.
        schema:
          type: string
          pattern: ^([^\x00]{0,400})$(?!\n)
        required: false
      - in: query
        name: limit
        description: How many at most; by default 20.
        schema:
          type: integer
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^([0-7]?[0-9a-f]{1,15})$(?!\n)
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoryPage'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    post:
      operationId: import_story
      tags:
      - stories
      summary: Verify an archive and store it under its own id. Answers with the host's token
      security:
      - operatorKey: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        description: 32 characters or more, and as secret as a token; a shorter one is ignored. For a day, the same request
          under the same key gets the same answer.
        schema:
          type: string
      requestBody:
        required: true
        description: Send it as application/x-ndjson or application/octet-stream.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/stories/changes:
    get:
      operationId: list_story_changes
      tags:
      - stories
      summary: The latest change of each story that is or was public, oldest first
      security: []
      parameters:
      - in: query
        name: after
        description: The `next` of the last answer; by default the feed's beginning.
        schema:
          type: string
          pattern: ^([0-7]?[0-9a-f]{1,15})$(?!\n)
        required: false
      - in: query
        name: limit
        description: How many at most; by default 100.
        schema:
          type: integer
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: format
        description: The newest log format that you can verify; by default 2. A later one is reported as dropped.
        schema:
          type: integer
          minimum: 2
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangePage'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/arrange_seats:
    post:
      operationId: arrange_seats
      tags:
      - table
      summary: arrange_seats, recorded as seats_arranged
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrangeSeatsBody'
            example:
              order:
              - 0
              - 2
              - 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/start:
    post:
      operationId: start
      tags:
      - table
      summary: start, recorded as session_started
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartBody'
            example:
              order:
              - 0
              - 2
              - 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/remove_player:
    post:
      operationId: remove_player
      tags:
      - table
      summary: remove_player, recorded as player_removed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemovePlayerBody'
            example:
              target: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/say:
    post:
      operationId: say
      tags:
      - table
      summary: say, recorded as line_spoken
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SayBody'
            example:
              text: ……来たか。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/amend:
    post:
      operationId: amend
      tags:
      - table
      summary: amend, recorded as words_amended
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AmendBody'
            example:
              event: 2
              field: name
              text: あお
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/retract:
    post:
      operationId: retract
      tags:
      - table
      summary: retract, recorded as words_retracted
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RetractBody'
            example:
              event: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/set_visibility:
    post:
      operationId: set_visibility
      tags:
      - table
      summary: set_visibility, recorded as visibility_set
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetVisibilityBody'
            example:
              visibility: public
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/veto:
    post:
      operationId: veto
      tags:
      - table
      summary: veto, recorded as publication_vetoed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VetoBody'
            example:
              vetoed: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/abandon:
    post:
      operationId: abandon
      tags:
      - table
      summary: abandon, recorded as session_abandoned
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AbandonBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/take_back:
    post:
      operationId: take_back
      tags:
      - table
      summary: take_back, recorded as move_taken_back
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakeBackBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/add_bot:
    post:
      operationId: add_bot
      tags:
      - table
      summary: add_bot, recorded as bot_added
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddBotBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/hand_to_bot:
    post:
      operationId: hand_to_bot
      tags:
      - table
      summary: hand_to_bot, recorded as seat_handed_to_bot
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandToBotBody'
            example:
              target: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/resume_seat:
    post:
      operationId: resume_seat
      tags:
      - table
      summary: resume_seat, recorded as seat_resumed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResumeSeatBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/pass_host:
    post:
      operationId: pass_host
      tags:
      - table
      summary: pass_host, recorded as host_passed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PassHostBody'
            example:
              target: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/claim_host:
    post:
      operationId: claim_host
      tags:
      - table
      summary: claim_host, recorded as host_claimed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimHostBody'
            example:
              target: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/omit:
    post:
      operationId: omit
      tags:
      - table
      summary: omit, recorded as passage_omitted
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OmitBody'
            example:
              event: 23
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/revoice:
    post:
      operationId: revoice
      tags:
      - table
      summary: revoice, recorded as passage_revoiced
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevoiceBody'
            example:
              event: 23
              voice: npc
              speaker: 駅員
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/reword:
    post:
      operationId: reword
      tags:
      - table
      summary: reword, recorded as passage_reworded
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RewordBody'
            example:
              event: 23
              text: '{name}は、そこで{opponent}を待っていた。'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/move_line:
    post:
      operationId: move_line
      tags:
      - table
      summary: move_line, recorded as line_moved
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveLineBody'
            example:
              event: 23
              after: 19
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/set_heading:
    post:
      operationId: set_heading
      tags:
      - table
      summary: set_heading, recorded as heading_set
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetHeadingBody'
            example:
              event: 23
              text: 終電のあと
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/describe_story:
    post:
      operationId: describe_story
      tags:
      - table
      summary: describe_story, recorded as story_described
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DescribeStoryBody'
            example:
              summary: 灯の消えた岬の、三晩の話。
              tags: 港町 ミステリー
              warnings: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/set_style:
    post:
      operationId: set_style
      tags:
      - table
      summary: set_style, recorded as style_set
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetStyleBody'
            example:
              tidy: true
              tz: Asia/Tokyo
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/lock_story:
    post:
      operationId: lock_story
      tags:
      - table
      summary: lock_story, recorded as story_locked
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LockStoryBody'
            example:
              locked: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/replace_words:
    post:
      operationId: replace_words
      tags:
      - table
      summary: replace_words, recorded as words_retracted
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplaceWordsBody'
            example:
              find: 山田花子
              text: あおい
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/withdraw:
    post:
      operationId: withdraw
      tags:
      - table
      summary: withdraw, recorded as words_retracted
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/set_options:
    post:
      operationId: set_options
      tags:
      - table
      summary: set_options, recorded as options_set
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetOptionsBody'
            example:
              redraw_bars: target
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/suggest_problem:
    post:
      operationId: suggest_problem
      tags:
      - finale
      summary: suggest_problem, recorded as problem_suggested
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuggestProblemBody'
            example:
              text: 消えた灯台守
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/set_problem:
    post:
      operationId: set_problem
      tags:
      - finale
      summary: set_problem, recorded as problem_set
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetProblemBody'
            example:
              text: 消えた灯台守
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/draw_problem:
    post:
      operationId: draw_problem
      tags:
      - finale
      summary: draw_problem, recorded as problem_drawn
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawProblemBody'
            example:
              source: table
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/create_character:
    post:
      operationId: create_character
      tags:
      - finale
      summary: create_character, recorded as character_created
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateCharacterBody'
            example:
              name: ミナト
              identity: 見習いの船乗り
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/pick_handout:
    post:
      operationId: pick_handout
      tags:
      - finale
      summary: pick_handout, recorded as handout_picked
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PickHandoutBody'
            example:
              handout: heart
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/draw_handout:
    post:
      operationId: draw_handout
      tags:
      - finale
      summary: draw_handout, recorded as handout_cards_drawn
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawHandoutBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/keep_handout:
    post:
      operationId: keep_handout
      tags:
      - finale
      summary: keep_handout, recorded as handout_kept
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeepHandoutBody'
            example:
              card: 7H
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/declare_fact:
    post:
      operationId: declare_fact
      tags:
      - finale
      summary: declare_fact, recorded as fact_declared
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeclareFactBody'
            example:
              text: 灯が三晩ともらない
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/propose_circumstance:
    post:
      operationId: propose_circumstance
      tags:
      - finale
      summary: propose_circumstance, recorded as circumstance_proposed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposeCircumstanceBody'
            example:
              fact: 19
              text: 油を運ぶ船が沈んだ
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/narrate_influence:
    post:
      operationId: narrate_influence
      tags:
      - finale
      summary: narrate_influence, recorded as influence_narrated
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NarrateInfluenceBody'
            example:
              text: 樽がひとつ、浜に流れ着いた。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/propose_solution:
    post:
      operationId: propose_solution
      tags:
      - finale
      summary: propose_solution, recorded as solution_proposed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposeSolutionBody'
            example:
              text: 町じゅうの灯を岬に集める
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/narrate_epilogue:
    post:
      operationId: narrate_epilogue
      tags:
      - finale
      summary: narrate_epilogue, recorded as epilogue_narrated
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NarrateEpilogueBody'
            example:
              text: 今夜も岬に灯がともる。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/pass:
    post:
      operationId: pass
      tags:
      - finale
      summary: pass, recorded as passed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PassBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/agree:
    post:
      operationId: agree
      tags:
      - finale
      summary: agree, recorded as proposal_agreed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AgreeBody'
            example:
              proposal: 31
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/force_redraw:
    post:
      operationId: force_redraw
      tags:
      - finale
      summary: force_redraw, recorded as redraw_forced
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForceRedrawBody'
            example:
              target: 1
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/commit_card:
    post:
      operationId: commit_card
      tags:
      - finale
      summary: commit_card, recorded as card_committed
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommitCardBody'
            example:
              card: 7H
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/double_card:
    post:
      operationId: double_card
      tags:
      - finale
      summary: double_card, recorded as card_doubled
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DoubleCardBody'
            example:
              card: 7H
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/halve_card:
    post:
      operationId: halve_card
      tags:
      - finale
      summary: halve_card, recorded as card_halved
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HalveCardBody'
            example:
              card: KS
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/hint:
    post:
      operationId: hint
      tags:
      - finale
      summary: hint, recorded as hint_given
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintBody'
            example:
              signal: high
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/create_fighter:
    post:
      operationId: create_fighter
      tags:
      - bell
      summary: create_fighter, recorded as fighter_created
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateFighterBody'
            example:
              name: 灰谷
              trait: 真冬でも裸足
              ability:
                name: 余熱
                description: 触れた金属を溶かす
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/write_wish:
    post:
      operationId: write_wish
      tags:
      - bell
      summary: write_wish, recorded as wish_written
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WriteWishBody'
            example:
              text: もう一度、雪に触れたい
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/challenge:
    post:
      operationId: challenge
      tags:
      - bell
      summary: challenge, recorded as opponent_challenged
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChallengeBody'
            example:
              opponent: 2
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/open_location:
    post:
      operationId: open_location
      tags:
      - bell
      summary: open_location, recorded as location_opened
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenLocationBody'
            example:
              name: 閉店後の百貨店
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/revisit_location:
    post:
      operationId: revisit_location
      tags:
      - bell
      summary: revisit_location, recorded as location_revisited
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevisitLocationBody'
            example:
              location: 21
              day: 26
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/add_prop:
    post:
      operationId: add_prop
      tags:
      - bell
      summary: add_prop, recorded as prop_added
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddPropBody'
            example:
              name: 消火器
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/give_backstory:
    post:
      operationId: give_backstory
      tags:
      - bell
      summary: give_backstory, recorded as backstory_given
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GiveBackstoryBody'
            example:
              text: 鋳物工場の跡取りだった
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/revive:
    post:
      operationId: revive
      tags:
      - bell
      summary: revive, recorded as fighter_revived
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviveBody'
            example:
              text: 始発の車内で目を覚ます。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/describe:
    post:
      operationId: describe
      tags:
      - bell
      summary: describe, recorded as action_described
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DescribeBody'
            example:
              text: 消火器を蹴り飛ばす。
              props:
              - 22
              harm:
                seat: 2
                level: wounded
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/use_ability:
    post:
      operationId: use_ability
      tags:
      - bell
      summary: use_ability, recorded as ability_used
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UseAbilityBody'
            example:
              text: 消火器は空中で飴のように垂れた。
              stage: 1
              overrides: 23
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/end_battle:
    post:
      operationId: end_battle
      tags:
      - bell
      summary: end_battle, recorded as battle_end_offered
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndBattleBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/accept_harm:
    post:
      operationId: accept_harm
      tags:
      - bell
      summary: accept_harm, recorded as harm_accepted
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptHarmBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/tell_wish:
    post:
      operationId: tell_wish
      tags:
      - bell
      summary: tell_wish, recorded as wish_told
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TellWishBody'
            example:
              text: 手のひらの雪は、溶けなかった。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/ring_bell:
    post:
      operationId: ring_bell
      tags:
      - bell
      summary: ring_bell, recorded as bell_rung
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RingBellBody'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/commands/{command}:
    post:
      operationId: run_command
      tags:
      - commands
      summary: Make one move
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: path
        name: command
        required: true
        schema:
          type: string
          description: As `actions` or the prompt names it.
          example: say
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CommandBody'
            example:
              text: ……来たか。
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/server:
    get:
      operationId: get_server_settings
      tags:
      - pictures
      summary: What this server's operator has turned on
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerSettings'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/pictures:
    post:
      operationId: set_picture
      tags:
      - pictures
      summary: Set a portrait, a scene's picture or the cover, in place of any that is there
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: header
        name: Idempotency-Key
        description: 1 to 255 characters. A repeat under the same key appends nothing, and answers as before.
        schema:
          type: string
      - in: header
        name: Prefer
        description: '`return=minimal` leaves `state` out of the answer, for a client whose stream brings it.'
        schema:
          type: string
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PictureForm'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/pictures/{seq}:
    get:
      operationId: get_picture
      tags:
      - pictures
      summary: The picture that this event set, while it stands
      security:
      - seatToken: []
      - {}
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: path
        name: seq
        required: true
        schema:
          type: integer
          minimum: 1
      - in: header
        name: If-None-Match
        description: An earlier answer's ETag, for a 304 if the picture still stands.
        schema:
          type: string
      - in: query
        name: access_token
        description: A seat's token, for an `<img>`, which cannot send headers.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            image/png:
              schema:
                type: string
                format: binary
        '304':
          description: Not Modified
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/hurry:
    post:
      operationId: hurry_bot
      tags:
      - table
      summary: Have a bot make the move that it is holding back, if there is one
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: if_seq
        description: Refuse with `stale_state` unless the log's head is this.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/hooks:
    post:
      operationId: add_hook
      tags:
      - webhooks
      summary: 'Send to a URL what a spectator sees from now on (host), or with `scope: seat` your own calls (any seat)'
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HookBody'
            example:
              url: https://bridge.example/kataribe
              format: json
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewHook'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '408':
          $ref: '#/components/responses/Problem408'
        '409':
          $ref: '#/components/responses/Problem409'
        '410':
          $ref: '#/components/responses/Problem410'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
    get:
      operationId: list_hooks
      tags:
      - webhooks
      summary: The table's webhooks, and your own
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: query
        name: ended
        description: List those that have ended too.
        schema:
          type: boolean
        required: false
      - in: query
        name: lang
        description: The language of our own wording; by default the session's.
        schema:
          type: string
          enum:
          - ja
          - en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HookList'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /v1/sessions/{id}/hooks/{hook}:
    delete:
      operationId: remove_hook
      tags:
      - webhooks
      summary: End a webhook (host, or its seat)
      security:
      - seatToken: []
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{16,64}$
      - in: path
        name: hook
        required: true
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          $ref: '#/components/responses/Problem410'
        '429':
          $ref: '#/components/responses/Problem429'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
  /health:
    get:
      operationId: get_health
      tags:
      - service
      summary: Whether the service is ready and reaches its database
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          $ref: '#/components/responses/Problem500'
        '503':
          $ref: '#/components/responses/Problem503'
openapi: 3.1.0
components:
  schemas:
    CreateBody:
      type: object
      properties:
        game:
          type: string
          maxLength: 40
          description: From /v1/games.
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        language:
          type:
          - string
          - 'null'
          enum:
          - ja
          - en
          - null
        visibility:
          type:
          - string
          - 'null'
          enum:
          - private
          - unlisted
          - public
          - null
      required:
      - game
      - name
      additionalProperties: false
    JoinBody:
      type: object
      properties:
        invite:
          type: string
          maxLength: 100
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      required:
      - invite
      - name
      additionalProperties: false
    SequelBody:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          maxLength: 40
          description: From /v1/games.
        title:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      additionalProperties: false
    ReissueBody:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      additionalProperties: false
    FindBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    ArrangeSeatsBody:
      type: object
      properties:
        order:
          type: array
          minItems: 1
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
      required:
      - order
      additionalProperties: false
    StartBody:
      type: object
      properties:
        order:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
      additionalProperties: false
    RemovePlayerBody:
      type: object
      properties:
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - target
      additionalProperties: false
    SayBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        channel:
          type:
          - string
          - 'null'
          enum:
          - story
          - table
          - null
        voice:
          type:
          - string
          - 'null'
          enum:
          - character
          - narrator
          - npc
          - player
          - null
        speaker:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      required:
      - text
      additionalProperties: false
    AmendBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        field:
          type: string
          pattern: ^([a-z0-9_]{1,40})$(?!\n)
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        erase:
          type:
          - boolean
          - 'null'
      required:
      - event
      - field
      additionalProperties: false
    RetractBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        part:
          type:
          - string
          - 'null'
          enum:
          - words
          - secret
          - null
      required:
      - event
      additionalProperties: false
    SetVisibilityBody:
      type: object
      properties:
        visibility:
          type: string
          enum:
          - private
          - unlisted
          - public
      required:
      - visibility
      additionalProperties: false
    VetoBody:
      type: object
      properties:
        vetoed:
          type: boolean
      required:
      - vetoed
      additionalProperties: false
    AbandonBody:
      type: object
      properties: {}
      additionalProperties: false
    TakeBackBody:
      type: object
      properties: {}
      additionalProperties: false
    AddBotBody:
      type: object
      properties: {}
      additionalProperties: false
    HandToBotBody:
      type: object
      properties:
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - target
      additionalProperties: false
    ResumeSeatBody:
      type: object
      properties: {}
      additionalProperties: false
    PassHostBody:
      type: object
      properties:
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - target
      additionalProperties: false
    ClaimHostBody:
      type: object
      properties:
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - target
      additionalProperties: false
    OmitBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        omitted:
          type:
          - boolean
          - 'null'
        tone:
          type:
          - string
          - 'null'
          enum:
          - story
          - mechanics
          - null
      required:
      - event
      additionalProperties: false
    RevoiceBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        voice:
          type: string
          enum:
          - character
          - narrator
          - npc
          - player
        speaker:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        erase:
          type:
          - boolean
          - 'null'
      required:
      - event
      - voice
      additionalProperties: false
    RewordBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        erase:
          type:
          - boolean
          - 'null'
      required:
      - event
      additionalProperties: false
    MoveLineBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        after:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - after
      - event
      additionalProperties: false
    SetHeadingBody:
      type: object
      properties:
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        erase:
          type:
          - boolean
          - 'null'
      required:
      - event
      additionalProperties: false
    DescribeStoryBody:
      type: object
      properties:
        summary:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        foreword:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        afterword:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        credits:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        tags:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 400
          description: One line, trimmed.
        warnings:
          type:
          - array
          - 'null'
          items:
            type: string
            enum:
            - gore
            - sexual
            - abuse
            - self_harm
            - other
        erase:
          type:
          - boolean
          - 'null'
      additionalProperties: false
    SetStyleBody:
      type: object
      properties:
        names:
          type:
          - string
          - 'null'
          enum:
          - both
          - character
          - null
        mechanics:
          type:
          - boolean
          - 'null'
        tidy:
          type:
          - boolean
          - 'null'
        quotes:
          type:
          - string
          - 'null'
          enum:
          - typed
          - add
          - null
        referee:
          type:
          - string
          - 'null'
          enum:
          - full
          - brief
          - null
        tz:
          type:
          - string
          - 'null'
      additionalProperties: false
    LockStoryBody:
      type: object
      properties:
        locked:
          type: boolean
      required:
      - locked
      additionalProperties: false
    ReplaceWordsBody:
      type: object
      properties:
        find:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - find
      - text
      additionalProperties: false
    WithdrawBody:
      type: object
      properties: {}
      additionalProperties: false
    SetOptionsBody:
      type: object
      properties:
        redraw_bars:
          type:
          - string
          - 'null'
          enum:
          - club
          - target
          - null
        turn_order:
          type:
          - string
          - 'null'
          enum:
          - seating
          - free
          - null
        revival:
          type:
          - string
          - 'null'
          enum:
          - whole
          - chosen
          - null
        heart_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        diamond_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        club_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        spade_name:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      additionalProperties: false
    SuggestProblemBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    SetProblemBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    DrawProblemBody:
      type: object
      properties:
        source:
          type: string
          enum:
          - table
          - pool
      required:
      - source
      additionalProperties: false
    CreateCharacterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        identity:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        attitude:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - name
      additionalProperties: false
    PickHandoutBody:
      type: object
      properties:
        handout:
          type: string
          enum:
          - heart
          - diamond
          - club
          - spade
      required:
      - handout
      additionalProperties: false
    DrawHandoutBody:
      type: object
      properties: {}
      additionalProperties: false
    KeepHandoutBody:
      type: object
      properties:
        card:
          type: string
          pattern: ^(AH|2H|3H|4H|5H|6H|7H|8H|9H|10H|JH|QH|KH|AD|2D|3D|4D|5D|6D|7D|8D|9D|10D|JD|QD|KD|AC|2C|3C|4C|5C|6C|7C|8C|9C|10C|JC|QC|KC|AS|2S|3S|4S|5S|6S|7S|8S|9S|10S|JS|QS|KS)$(?!\n)
      required:
      - card
      additionalProperties: false
    DeclareFactBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        below:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
      required:
      - text
      additionalProperties: false
    ProposeCircumstanceBody:
      type: object
      properties:
        fact:
          type: integer
          minimum: 0
          maximum: 2147483647
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - fact
      - text
      additionalProperties: false
    NarrateInfluenceBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    ProposeSolutionBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    NarrateEpilogueBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    PassBody:
      type: object
      properties: {}
      additionalProperties: false
    AgreeBody:
      type: object
      properties:
        proposal:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - proposal
      additionalProperties: false
    ForceRedrawBody:
      type: object
      properties:
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - target
      additionalProperties: false
    CommitCardBody:
      type: object
      properties:
        card:
          type:
          - string
          - 'null'
          pattern: ^(AH|2H|3H|4H|5H|6H|7H|8H|9H|10H|JH|QH|KH|AD|2D|3D|4D|5D|6D|7D|8D|9D|10D|JD|QD|KD|AC|2C|3C|4C|5C|6C|7C|8C|9C|10C|JC|QC|KC|AS|2S|3S|4S|5S|6S|7S|8S|9S|10S|JS|QS|KS)$(?!\n)
      additionalProperties: false
    DoubleCardBody:
      type: object
      properties:
        card:
          type: string
          pattern: ^(AH|2H|3H|4H|5H|6H|7H|8H|9H|10H|JH|QH|KH|AD|2D|3D|4D|5D|6D|7D|8D|9D|10D|JD|QD|KD|AC|2C|3C|4C|5C|6C|7C|8C|9C|10C|JC|QC|KC|AS|2S|3S|4S|5S|6S|7S|8S|9S|10S|JS|QS|KS)$(?!\n)
      required:
      - card
      additionalProperties: false
    HalveCardBody:
      type: object
      properties:
        card:
          type: string
          pattern: ^(AH|2H|3H|4H|5H|6H|7H|8H|9H|10H|JH|QH|KH|AD|2D|3D|4D|5D|6D|7D|8D|9D|10D|JD|QD|KD|AC|2C|3C|4C|5C|6C|7C|8C|9C|10C|JC|QC|KC|AS|2S|3S|4S|5S|6S|7S|8S|9S|10S|JS|QS|KS)$(?!\n)
      required:
      - card
      additionalProperties: false
    HintBody:
      type: object
      properties:
        signal:
          type: string
          enum:
          - high
          - low
          - reveal
          - hold
      required:
      - signal
      additionalProperties: false
    AbilityBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        description:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        stage1:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        stage2:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        stage3:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - description
      - name
      additionalProperties: false
    CreateFighterBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        trait:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        ability:
          $ref: '#/components/schemas/AbilityBody'
      required:
      - ability
      - name
      - trait
      additionalProperties: false
    WriteWishBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    ChallengeBody:
      type: object
      properties:
        opponent:
          type: integer
          minimum: 0
          maximum: 2147483647
      required:
      - opponent
      additionalProperties: false
    OpenLocationBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
        day:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
      required:
      - name
      additionalProperties: false
    RevisitLocationBody:
      type: object
      properties:
        location:
          type: integer
          minimum: 0
          maximum: 2147483647
        day:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
      required:
      - location
      additionalProperties: false
    AddPropBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
          description: One line, trimmed.
      required:
      - name
      additionalProperties: false
    GiveBackstoryBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      required:
      - text
      additionalProperties: false
    ReviveBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        condition:
          type:
          - string
          - 'null'
          enum:
          - well
          - wounded
          - null
      required:
      - text
      additionalProperties: false
    HarmBody:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 2147483647
        level:
          type: string
          enum:
          - wounded
          - dying
          - dead
      required:
      - level
      - seat
      additionalProperties: false
    DescribeBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        props:
          type: array
          minItems: 1
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
        harm:
          anyOf:
          - $ref: '#/components/schemas/HarmBody'
          - type: 'null'
      required:
      - props
      - text
      additionalProperties: false
    UseAbilityBody:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
        stage:
          type: integer
          minimum: 1
          maximum: 3
        props:
          type:
          - array
          - 'null'
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
        overrides:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
        harm:
          anyOf:
          - $ref: '#/components/schemas/HarmBody'
          - type: 'null'
      required:
      - stage
      - text
      additionalProperties: false
    EndBattleBody:
      type: object
      properties: {}
      additionalProperties: false
    AcceptHarmBody:
      type: object
      properties: {}
      additionalProperties: false
    TellWishBody:
      type: object
      properties:
        text:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: Stored as typed, with LF line ends.
      additionalProperties: false
    RingBellBody:
      type: object
      properties: {}
      additionalProperties: false
    CommandBody:
      type: object
      properties: {}
      additionalProperties: true
    PictureForm:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: PNG, JPEG, WebP or GIF, by its content. Up to 16 MiB and 50 megapixels.
        role:
          type: string
          enum:
          - portrait
          - scene
          - cover
        target:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'For a portrait: the seat whose character it shows; by default your own.'
        speaker:
          type: string
          minLength: 1
          maxLength: 100
          description: 'For a portrait, in place of `target`: an NPC''s name.'
        event:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'For a scene, which needs it: the event before which it stands.'
        alt:
          type: string
          minLength: 1
          maxLength: 400
          description: What it shows, in one line.
        credit:
          type: string
          minLength: 1
          maxLength: 400
          description: Who drew it, in one line.
      required:
      - file
      - role
      additionalProperties: false
    HookBody:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
        format:
          type:
          - string
          - 'null'
          enum:
          - json
          - discord
          - null
        mentions:
          type:
          - object
          - 'null'
          description: 'For `discord`: by seat, the id of the user to ping when that seat is called.'
          additionalProperties:
            type: string
        scope:
          type:
          - string
          - 'null'
          enum:
          - table
          - seat
          - null
        reminders:
          type:
          - boolean
          - 'null'
          description: By default, only `discord` gets reminders.
      required:
      - url
      additionalProperties: false
    Ability:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        stage1:
          type:
          - string
          - 'null'
        stage2:
          type:
          - string
          - 'null'
        stage3:
          type:
          - string
          - 'null'
      required:
      - name
      - description
      - stage1
      - stage2
      - stage3
    AbilityRevealed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: ability_revealed
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                description:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - description
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    AbilityUsed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: ability_used
          data:
            type: object
            properties:
              stage:
                type: integer
              props:
                type: array
                items:
                  type: integer
              overrides:
                type:
                - integer
                - 'null'
              harm:
                anyOf:
                - $ref: '#/components/schemas/Harm'
                - type: 'null'
            required:
            - stage
            - props
            - overrides
            - harm
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    AbilityView:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
        description:
          type:
          - string
          - 'null'
        stage1:
          type:
          - string
          - 'null'
        stage2:
          type:
          - string
          - 'null'
        stage3:
          type:
          - string
          - 'null'
      required:
      - name
      - description
      - stage1
      - stage2
      - stage3
    Action:
      type: object
      properties:
        command:
          type: string
        required:
          type: array
          items:
            type: string
        choices:
          type: object
          additionalProperties:
            type: array
            items: {}
      required:
      - command
      - required
      - choices
    ActionDescribed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: action_described
          data:
            type: object
            properties:
              props:
                type: array
                items:
                  type: integer
              harm:
                anyOf:
                - $ref: '#/components/schemas/Harm'
                - type: 'null'
            required:
            - props
            - harm
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Artwork:
      type: object
      properties:
        seq:
          type: integer
        role:
          type: string
          description: 'Today one of: portrait, scene, cover.'
        width:
          type: integer
        height:
          type: integer
        alt:
          type:
          - string
          - 'null'
        credit:
          type:
          - string
          - 'null'
      required:
      - seq
      - role
      - width
      - height
      - alt
      - credit
    BackstoryGiven:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: backstory_given
          data:
            type: object
            properties:
              to:
                type: integer
            required:
            - to
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    BackstoryView:
      type: object
      properties:
        seat:
          type: integer
        text:
          type:
          - string
          - 'null'
      required:
      - seat
      - text
    BarredMove:
      type: object
      properties:
        command:
          type: string
        label:
          type: string
        reason:
          type: string
      required:
      - command
      - label
      - reason
    BattleEndOffered:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: battle_end_offered
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    BattleEnded:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: battle_ended
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    BattleView:
      type: object
      properties:
        challenger:
          type: integer
        opponent:
          type: integer
        location:
          type:
          - integer
          - 'null'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntryView'
        offered_end:
          type: array
          items:
            type: integer
      required:
      - challenger
      - opponent
      - location
      - entries
      - offered_end
    BellRung:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: bell_rung
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    BotAdded:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: bot_added
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardCommitted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: card_committed
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                card:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - card
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardDoubled:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: card_doubled
          data:
            type: object
            properties:
              card:
                type: string
              value:
                type: integer
            required:
            - card
            - value
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardHalved:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: card_halved
          data:
            type: object
            properties:
              card:
                type: string
              value:
                type: integer
            required:
            - card
            - value
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardsDiscarded:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: cards_discarded
          data:
            type: object
            properties:
              cards:
                type: array
                items:
                  type: string
            required:
            - cards
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardsDrawn:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: cards_drawn
          data:
            type: object
            properties:
              count:
                type: integer
            required:
            - count
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                cards:
                  type: array
                  items:
                    type: string
                salt:
                  type: string
              required:
              - cards
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CardsRevealed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: cards_revealed
          data:
            type: object
            properties:
              source:
                type: string
                description: 'Today one of: player, good, bad.'
              cards:
                type: array
                items:
                  $ref: '#/components/schemas/RevealedCard'
            required:
            - source
            - cards
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ChangePage:
      type: object
      properties:
        changes:
          type: array
          items:
            $ref: '#/components/schemas/StoryChange'
        next:
          type: string
        more:
          type: boolean
      required:
      - changes
      - next
      - more
    CharacterCreated:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: character_created
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                identity:
                  type:
                  - string
                  - 'null'
                attitude:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - identity
              - attitude
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CharacterView:
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        identity:
          type:
          - string
          - 'null'
        attitude:
          type:
          - string
          - 'null'
        handout:
          type:
          - string
          - 'null'
          description: 'Today one of: heart, diamond, club, spade.'
        hand_size:
          type: integer
        hand:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        committed:
          type: boolean
        committed_card:
          type:
          - string
          - 'null'
        barred:
          type: boolean
        redrawn:
          type: boolean
        hint:
          $ref: '#/components/schemas/HintView'
      required:
      - seat
      - name
      - identity
      - attitude
      - handout
      - hand_size
      - hand
      - committed
      - committed_card
      - barred
      - redrawn
      - hint
    CheckCardView:
      type: object
      properties:
        card:
          type: string
        value:
          type: integer
        source:
          type: string
          description: 'Today one of: player, good, bad.'
        seat:
          type:
          - integer
          - 'null'
      required:
      - card
      - value
      - source
      - seat
    CheckView:
      type: object
      properties:
        fact:
          type:
          - integer
          - 'null'
        min:
          type: integer
        max:
          type:
          - integer
          - 'null'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CheckCardView'
        total:
          type: integer
      required:
      - fact
      - min
      - max
      - cards
      - total
    CircumstanceDecided:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: circumstance_decided
          data:
            type: object
            properties:
              fact:
                type: integer
              proposal:
                type: integer
            required:
            - fact
            - proposal
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CircumstanceProposed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: circumstance_proposed
          data:
            type: object
            properties:
              fact:
                type: integer
            required:
            - fact
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    CircumstanceView:
      type: object
      properties:
        id:
          type: integer
        text:
          type:
          - string
          - 'null'
        total:
          type:
          - integer
          - 'null'
        influence:
          type:
          - string
          - 'null'
          description: 'Today one of: good, bad.'
      required:
      - id
      - text
      - total
      - influence
    CommandGuide:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        guidance:
          type: string
        scope:
          type: string
          description: 'Today one of: table, game.'
        example:
          type: object
          additionalProperties: {}
        fields:
          type: array
          items:
            $ref: '#/components/schemas/FieldGuide'
      required:
      - id
      - label
      - guidance
      - scope
      - example
      - fields
    CommandResult:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        state:
          $ref: '#/components/schemas/State'
      required:
      - events
    DayAdvanced:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: day_advanced
          data:
            type: object
            properties:
              day:
                type: integer
            required:
            - day
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    DeckShuffled:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: deck_shuffled
          data:
            type: object
            properties:
              size:
                type: integer
            required:
            - size
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                cards:
                  type: array
                  items:
                    type: string
                salt:
                  type: string
              required:
              - cards
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    EntryView:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        text:
          type:
          - string
          - 'null'
        props:
          type: array
          items:
            type: integer
        stage:
          type:
          - integer
          - 'null'
        harm:
          anyOf:
          - $ref: '#/components/schemas/HarmView'
          - type: 'null'
        overridden:
          type: boolean
      required:
      - id
      - seat
      - text
      - props
      - stage
      - harm
      - overridden
    Envelope:
      type: object
      properties:
        seq:
          type: integer
        v:
          type: integer
        at:
          type: string
        seat:
          type:
          - integer
          - 'null'
        digest:
          type:
          - string
          - 'null'
        seal:
          type:
          - string
          - 'null'
        hash:
          type: string
        caption:
          type: string
      required:
      - seq
      - v
      - at
      - seat
      - digest
      - seal
      - hash
    EpilogueNarrated:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: epilogue_narrated
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Event:
      anyOf:
      - $ref: '#/components/schemas/SessionCreated'
      - $ref: '#/components/schemas/PlayerJoined'
      - $ref: '#/components/schemas/PlayerRenamed'
      - $ref: '#/components/schemas/PlayerRemoved'
      - $ref: '#/components/schemas/SeatReissued'
      - $ref: '#/components/schemas/SeatsArranged'
      - $ref: '#/components/schemas/OptionsSet'
      - $ref: '#/components/schemas/OptionNamed'
      - $ref: '#/components/schemas/SessionStarted'
      - $ref: '#/components/schemas/PhaseStarted'
      - $ref: '#/components/schemas/LineSpoken'
      - $ref: '#/components/schemas/WordsAmended'
      - $ref: '#/components/schemas/WordsRetracted'
      - $ref: '#/components/schemas/SecretResealed'
      - $ref: '#/components/schemas/VisibilitySet'
      - $ref: '#/components/schemas/PublicationVetoed'
      - $ref: '#/components/schemas/SessionAbandoned'
      - $ref: '#/components/schemas/SessionFinished'
      - $ref: '#/components/schemas/MoveTakenBack'
      - $ref: '#/components/schemas/BotAdded'
      - $ref: '#/components/schemas/SeatHandedToBot'
      - $ref: '#/components/schemas/SeatResumed'
      - $ref: '#/components/schemas/HostPassed'
      - $ref: '#/components/schemas/HostClaimed'
      - $ref: '#/components/schemas/HostChanged'
      - $ref: '#/components/schemas/PassageOmitted'
      - $ref: '#/components/schemas/PassageReworded'
      - $ref: '#/components/schemas/PassageRevoiced'
      - $ref: '#/components/schemas/LineMoved'
      - $ref: '#/components/schemas/HeadingSet'
      - $ref: '#/components/schemas/StoryDescribed'
      - $ref: '#/components/schemas/StyleSet'
      - $ref: '#/components/schemas/PictureSet'
      - $ref: '#/components/schemas/StoryLocked'
      - $ref: '#/components/schemas/SequelOpened'
      - $ref: '#/components/schemas/DeckShuffled'
      - $ref: '#/components/schemas/ProblemSuggested'
      - $ref: '#/components/schemas/ProblemSet'
      - $ref: '#/components/schemas/ProblemDrawn'
      - $ref: '#/components/schemas/CharacterCreated'
      - $ref: '#/components/schemas/HandoutPicked'
      - $ref: '#/components/schemas/HandoutCardsDrawn'
      - $ref: '#/components/schemas/HandoutKept'
      - $ref: '#/components/schemas/FactDeclared'
      - $ref: '#/components/schemas/CircumstanceProposed'
      - $ref: '#/components/schemas/SolutionProposed'
      - $ref: '#/components/schemas/ProposalAgreed'
      - $ref: '#/components/schemas/CircumstanceDecided'
      - $ref: '#/components/schemas/SolutionDecided'
      - $ref: '#/components/schemas/CardsDrawn'
      - $ref: '#/components/schemas/RedrawForced'
      - $ref: '#/components/schemas/CardsDiscarded'
      - $ref: '#/components/schemas/HintGiven'
      - $ref: '#/components/schemas/CardCommitted'
      - $ref: '#/components/schemas/CardsRevealed'
      - $ref: '#/components/schemas/CardDoubled'
      - $ref: '#/components/schemas/CardHalved'
      - $ref: '#/components/schemas/Passed'
      - $ref: '#/components/schemas/InfluenceDecided'
      - $ref: '#/components/schemas/InfluenceNarrated'
      - $ref: '#/components/schemas/ProblemResolved'
      - $ref: '#/components/schemas/EpilogueNarrated'
      - $ref: '#/components/schemas/FatesShuffled'
      - $ref: '#/components/schemas/FighterCreated'
      - $ref: '#/components/schemas/FateDrawn'
      - $ref: '#/components/schemas/WishWritten'
      - $ref: '#/components/schemas/OpponentChallenged'
      - $ref: '#/components/schemas/LocationOpened'
      - $ref: '#/components/schemas/LocationRevisited'
      - $ref: '#/components/schemas/PropAdded'
      - $ref: '#/components/schemas/ActionDescribed'
      - $ref: '#/components/schemas/AbilityUsed'
      - $ref: '#/components/schemas/AbilityRevealed'
      - $ref: '#/components/schemas/HarmAccepted'
      - $ref: '#/components/schemas/FighterDied'
      - $ref: '#/components/schemas/BattleEndOffered'
      - $ref: '#/components/schemas/BattleEnded'
      - $ref: '#/components/schemas/BackstoryGiven'
      - $ref: '#/components/schemas/DayAdvanced'
      - $ref: '#/components/schemas/FighterRevived'
      - $ref: '#/components/schemas/RecoveryChosen'
      - $ref: '#/components/schemas/FatesRevealed'
      - $ref: '#/components/schemas/WishTold'
      - $ref: '#/components/schemas/BellRung'
      - $ref: '#/components/schemas/UnknownEvent'
    EventGuide:
      type: object
      properties:
        id:
          type: string
        scope:
          type: string
          description: 'Today one of: table, game.'
        command:
          type:
          - string
          - 'null'
        words:
          type: array
          items:
            $ref: '#/components/schemas/MemberGuide'
        begins_move:
          type: boolean
        has_secret_text:
          type: boolean
        fixed_in_play:
          type: boolean
        is_speech:
          type: boolean
      required:
      - id
      - scope
      - command
      - words
      - begins_move
      - has_secret_text
      - fixed_in_play
      - is_speech
    EventPage:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        head:
          type: integer
      required:
      - events
      - head
    FactDeclared:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fact_declared
          data:
            type: object
            properties:
              below:
                type: integer
            required:
            - below
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FactView:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        text:
          type:
          - string
          - 'null'
        circumstance:
          anyOf:
          - $ref: '#/components/schemas/CircumstanceView'
          - type: 'null'
      required:
      - id
      - seat
      - text
      - circumstance
    FateDrawn:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fate_drawn
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                rank:
                  type:
                  - integer
                  - 'null'
                salt:
                  type: string
              required:
              - rank
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FatesRevealed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fates_revealed
          data:
            type: object
            properties:
              fates:
                type: array
                items:
                  $ref: '#/components/schemas/Verdict'
            required:
            - fates
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FatesShuffled:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fates_shuffled
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                ranks:
                  type: array
                  items:
                    type: integer
                salt:
                  type: string
              required:
              - ranks
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FieldGuide:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        hint:
          type: string
        required:
          type: boolean
        kind:
          type: string
          description: 'Today one of: line, text, number, numbers, choice, choices, flag, object.'
        max_length:
          type:
          - integer
          - 'null'
        max_words:
          type:
          - integer
          - 'null'
        values:
          type: array
          items:
            $ref: '#/components/schemas/Term'
        members:
          type: array
          items:
            $ref: '#/components/schemas/MemberGuide'
      required:
      - name
      - label
      - hint
      - required
      - kind
      - max_length
      - max_words
      - values
      - members
    FieldView:
      type: object
      properties:
        problem:
          anyOf:
          - $ref: '#/components/schemas/ProblemView'
          - type: 'null'
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/SuggestionView'
        facts:
          type: array
          items:
            $ref: '#/components/schemas/FactView'
        characters:
          type: array
          items:
            $ref: '#/components/schemas/CharacterView'
        proposal:
          anyOf:
          - $ref: '#/components/schemas/ProposalView'
          - type: 'null'
        check:
          anyOf:
          - $ref: '#/components/schemas/CheckView'
          - type: 'null'
        good:
          type: integer
        bad:
          type: integer
        deck_size:
          type: integer
        reserve_size:
          type: integer
        discards:
          type: array
          items:
            type: string
        solution:
          type:
          - string
          - 'null'
        solved:
          type:
          - boolean
          - 'null'
      required:
      - problem
      - suggestions
      - facts
      - characters
      - proposal
      - check
      - good
      - bad
      - deck_size
      - reserve_size
      - discards
      - solution
      - solved
    FighterCreated:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fighter_created
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                trait:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - trait
              - salt
            - type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                ability:
                  anyOf:
                  - $ref: '#/components/schemas/Ability'
                  - type: 'null'
                salt:
                  type: string
              required:
              - ability
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FighterDied:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fighter_died
          data:
            type: object
            properties:
              rank:
                type:
                - integer
                - 'null'
            required:
            - rank
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FighterRevived:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: fighter_revived
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    FighterView:
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        trait:
          type:
          - string
          - 'null'
        stage:
          type: integer
        condition:
          type: string
          description: 'Today one of: well, wounded, dying, dead.'
        rank:
          type:
          - integer
          - 'null'
        granted:
          type:
          - boolean
          - 'null'
        backstories:
          type: array
          items:
            $ref: '#/components/schemas/BackstoryView'
        ability:
          anyOf:
          - $ref: '#/components/schemas/AbilityView'
          - type: 'null'
        fate:
          type:
          - integer
          - 'null'
        wish:
          type:
          - string
          - 'null'
      required:
      - seat
      - name
      - trait
      - stage
      - condition
      - rank
      - granted
      - backstories
      - ability
      - fate
      - wish
    Findings:
      type: object
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/WordingFound'
      required:
      - matches
    Frame:
      type: object
      properties:
        event:
          $ref: '#/components/schemas/Event'
        caption:
          type: string
        patch:
          type: array
          items:
            $ref: '#/components/schemas/PatchOperation'
      required:
      - event
      - caption
      - patch
    FramePage:
      type: object
      properties:
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        head:
          type: integer
      required:
      - frames
      - head
    GameGuide:
      type: object
      properties:
        id:
          type: string
        language:
          type: string
          description: 'Today one of: ja, en.'
        title:
          type: string
        summary:
          type: string
        how_it_goes:
          type: array
          items:
            type: string
        players:
          $ref: '#/components/schemas/PlayerCounts'
        guidance:
          type: array
          items:
            type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionGuide'
        phases:
          type: array
          items:
            $ref: '#/components/schemas/PhaseGuide'
        commands:
          type: array
          items:
            $ref: '#/components/schemas/CommandGuide'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EventGuide'
        terms:
          type: object
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Term'
        errors:
          type: object
          additionalProperties:
            type: string
      required:
      - id
      - language
      - title
      - summary
      - how_it_goes
      - players
      - guidance
      - options
      - phases
      - commands
      - events
      - terms
      - errors
    GameList:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameGuide'
      required:
      - games
    HandoutCardsDrawn:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: handout_cards_drawn
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                cards:
                  type: array
                  items:
                    type: string
                salt:
                  type: string
              required:
              - cards
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HandoutKept:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: handout_kept
          data:
            type: object
            properties:
              card:
                type: string
              handout:
                type: string
                description: 'Today one of: heart, diamond, club, spade.'
            required:
            - card
            - handout
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HandoutPicked:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: handout_picked
          data:
            type: object
            properties:
              handout:
                type: string
                description: 'Today one of: heart, diamond, club, spade.'
            required:
            - handout
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Harm:
      type: object
      properties:
        seat:
          type: integer
        level:
          type: string
          description: 'Today one of: wounded, dying, dead.'
      required:
      - seat
      - level
    HarmAccepted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: harm_accepted
          data:
            type: object
            properties:
              level:
                type: string
                description: 'Today one of: wounded, dying, dead.'
            required:
            - level
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HarmView:
      type: object
      properties:
        seat:
          type: integer
        level:
          type: string
          description: 'Today one of: wounded, dying, dead.'
      required:
      - seat
      - level
    HeadingSet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: heading_set
          data:
            type: object
            properties:
              event:
                type: integer
            required:
            - event
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Health:
      type: object
      properties:
        status:
          type: string
      required:
      - status
    HintGiven:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: hint_given
          data:
            type: object
            properties:
              signal:
                type: string
                description: 'Today one of: high, low, reveal, hold.'
            required:
            - signal
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HintView:
      type: object
      properties:
        size:
          type:
          - string
          - 'null'
        intent:
          type:
          - string
          - 'null'
      required:
      - size
      - intent
    HookList:
      type: object
      properties:
        hooks:
          type: array
          items:
            $ref: '#/components/schemas/ListedHook'
      required:
      - hooks
    HostChanged:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: host_changed
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HostClaim:
      type: object
      properties:
        seat:
          type: integer
        target:
          type: integer
      required:
      - seat
      - target
    HostClaimed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: host_claimed
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HostPassed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: host_passed
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    HostSeat:
      type: object
      properties:
        id:
          type: string
        seat:
          type: integer
        token:
          type: string
        invite:
          type: string
      required:
      - id
      - seat
      - token
      - invite
    InfluenceDecided:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: influence_decided
          data:
            type: object
            properties:
              fact:
                type: integer
              total:
                type: integer
              influence:
                type: string
                description: 'Today one of: good, bad.'
            required:
            - fact
            - total
            - influence
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    InfluenceNarrated:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: influence_narrated
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Invite:
      type: object
      properties:
        invite:
          type: string
      required:
      - invite
    KnownEvent:
      description: An `Event` of today's types, told apart by `type`.
      oneOf:
      - $ref: '#/components/schemas/SessionCreated'
      - $ref: '#/components/schemas/PlayerJoined'
      - $ref: '#/components/schemas/PlayerRenamed'
      - $ref: '#/components/schemas/PlayerRemoved'
      - $ref: '#/components/schemas/SeatReissued'
      - $ref: '#/components/schemas/SeatsArranged'
      - $ref: '#/components/schemas/OptionsSet'
      - $ref: '#/components/schemas/OptionNamed'
      - $ref: '#/components/schemas/SessionStarted'
      - $ref: '#/components/schemas/PhaseStarted'
      - $ref: '#/components/schemas/LineSpoken'
      - $ref: '#/components/schemas/WordsAmended'
      - $ref: '#/components/schemas/WordsRetracted'
      - $ref: '#/components/schemas/SecretResealed'
      - $ref: '#/components/schemas/VisibilitySet'
      - $ref: '#/components/schemas/PublicationVetoed'
      - $ref: '#/components/schemas/SessionAbandoned'
      - $ref: '#/components/schemas/SessionFinished'
      - $ref: '#/components/schemas/MoveTakenBack'
      - $ref: '#/components/schemas/BotAdded'
      - $ref: '#/components/schemas/SeatHandedToBot'
      - $ref: '#/components/schemas/SeatResumed'
      - $ref: '#/components/schemas/HostPassed'
      - $ref: '#/components/schemas/HostClaimed'
      - $ref: '#/components/schemas/HostChanged'
      - $ref: '#/components/schemas/PassageOmitted'
      - $ref: '#/components/schemas/PassageReworded'
      - $ref: '#/components/schemas/PassageRevoiced'
      - $ref: '#/components/schemas/LineMoved'
      - $ref: '#/components/schemas/HeadingSet'
      - $ref: '#/components/schemas/StoryDescribed'
      - $ref: '#/components/schemas/StyleSet'
      - $ref: '#/components/schemas/PictureSet'
      - $ref: '#/components/schemas/StoryLocked'
      - $ref: '#/components/schemas/SequelOpened'
      - $ref: '#/components/schemas/DeckShuffled'
      - $ref: '#/components/schemas/ProblemSuggested'
      - $ref: '#/components/schemas/ProblemSet'
      - $ref: '#/components/schemas/ProblemDrawn'
      - $ref: '#/components/schemas/CharacterCreated'
      - $ref: '#/components/schemas/HandoutPicked'
      - $ref: '#/components/schemas/HandoutCardsDrawn'
      - $ref: '#/components/schemas/HandoutKept'
      - $ref: '#/components/schemas/FactDeclared'
      - $ref: '#/components/schemas/CircumstanceProposed'
      - $ref: '#/components/schemas/SolutionProposed'
      - $ref: '#/components/schemas/ProposalAgreed'
      - $ref: '#/components/schemas/CircumstanceDecided'
      - $ref: '#/components/schemas/SolutionDecided'
      - $ref: '#/components/schemas/CardsDrawn'
      - $ref: '#/components/schemas/RedrawForced'
      - $ref: '#/components/schemas/CardsDiscarded'
      - $ref: '#/components/schemas/HintGiven'
      - $ref: '#/components/schemas/CardCommitted'
      - $ref: '#/components/schemas/CardsRevealed'
      - $ref: '#/components/schemas/CardDoubled'
      - $ref: '#/components/schemas/CardHalved'
      - $ref: '#/components/schemas/Passed'
      - $ref: '#/components/schemas/InfluenceDecided'
      - $ref: '#/components/schemas/InfluenceNarrated'
      - $ref: '#/components/schemas/ProblemResolved'
      - $ref: '#/components/schemas/EpilogueNarrated'
      - $ref: '#/components/schemas/FatesShuffled'
      - $ref: '#/components/schemas/FighterCreated'
      - $ref: '#/components/schemas/FateDrawn'
      - $ref: '#/components/schemas/WishWritten'
      - $ref: '#/components/schemas/OpponentChallenged'
      - $ref: '#/components/schemas/LocationOpened'
      - $ref: '#/components/schemas/LocationRevisited'
      - $ref: '#/components/schemas/PropAdded'
      - $ref: '#/components/schemas/ActionDescribed'
      - $ref: '#/components/schemas/AbilityUsed'
      - $ref: '#/components/schemas/AbilityRevealed'
      - $ref: '#/components/schemas/HarmAccepted'
      - $ref: '#/components/schemas/FighterDied'
      - $ref: '#/components/schemas/BattleEndOffered'
      - $ref: '#/components/schemas/BattleEnded'
      - $ref: '#/components/schemas/BackstoryGiven'
      - $ref: '#/components/schemas/DayAdvanced'
      - $ref: '#/components/schemas/FighterRevived'
      - $ref: '#/components/schemas/RecoveryChosen'
      - $ref: '#/components/schemas/FatesRevealed'
      - $ref: '#/components/schemas/WishTold'
      - $ref: '#/components/schemas/BellRung'
    LineMoved:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: line_moved
          data:
            type: object
            properties:
              event:
                type: integer
              after:
                type: integer
            required:
            - event
            - after
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    LineSpoken:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: line_spoken
          data:
            type: object
            properties:
              channel:
                type: string
                description: 'Today one of: story, table.'
              voice:
                type:
                - string
                - 'null'
                description: 'Today one of: character, narrator, npc, player.'
            required:
            - channel
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                speaker:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ListedHook:
      type: object
      properties:
        id:
          type: string
        origin:
          type: string
        format:
          type: string
          description: 'Today one of: json, discord.'
        scope:
          type: string
          description: 'Today one of: table, seat.'
        delivered:
          type: integer
        failing:
          type: boolean
        ended:
          type: boolean
        trouble:
          anyOf:
          - $ref: '#/components/schemas/ListedTrouble'
          - type: 'null'
      required:
      - id
      - origin
      - format
      - scope
      - delivered
      - failing
      - ended
      - trouble
    ListedTrouble:
      type: object
      properties:
        code:
          type: string
          description: 'Today one of: unreachable, origin_not_listed, rate_limited, refused, blocked, passed_over, gone, bad_token,
            needs_thread, unknown_thread, token_replaced.'
        detail:
          type: string
        at:
          type: string
      required:
      - code
      - detail
      - at
    LocationOpened:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: location_opened
          data:
            type: object
            properties:
              day:
                type: integer
            required:
            - day
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    LocationRevisited:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: location_revisited
          data:
            type: object
            properties:
              location:
                type: integer
              day:
                type: integer
            required:
            - location
            - day
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    LocationView:
      type: object
      properties:
        id:
          type: integer
        name:
          type:
          - string
          - 'null'
        props:
          type: array
          items:
            $ref: '#/components/schemas/PropView'
      required:
      - id
      - name
      - props
    MemberGuide:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        hint:
          type: string
        required:
          type: boolean
        kind:
          type: string
          description: 'Today one of: line, text, number, numbers, choice, choices, flag, object.'
        max_length:
          type:
          - integer
          - 'null'
        max_words:
          type:
          - integer
          - 'null'
        values:
          type: array
          items:
            $ref: '#/components/schemas/Term'
      required:
      - name
      - label
      - hint
      - required
      - kind
      - max_length
      - max_words
      - values
    MoveTakenBack:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: move_taken_back
          data:
            type: object
            properties:
              event:
                type: integer
            required:
            - event
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Narrative:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        lang:
          type: string
          description: 'Today one of: ja, en.'
        title:
          type: string
        subtitle:
          type: string
        summary:
          type:
          - string
          - 'null'
        foreword:
          type:
          - string
          - 'null'
        afterword:
          type:
          - string
          - 'null'
        credits:
          type:
          - string
          - 'null'
        tags:
          type: array
          items:
            type: string
        warnings:
          anyOf:
          - type: array
            items:
              type: string
              description: 'Today one of: gore, sexual, abuse, self_harm, other.'
          - type: 'null'
        cast:
          type: array
          items:
            $ref: '#/components/schemas/NarrativeRole'
        chapters:
          type: array
          items:
            $ref: '#/components/schemas/NarrativeChapter'
        appendix:
          anyOf:
          - $ref: '#/components/schemas/NarrativeChapter'
          - type: 'null'
        colophon:
          type: array
          items:
            type: string
        cover:
          type:
          - integer
          - 'null'
        pictures:
          type: array
          items:
            $ref: '#/components/schemas/Artwork'
      required:
      - id
      - game
      - lang
      - title
      - subtitle
      - summary
      - foreword
      - afterword
      - credits
      - tags
      - warnings
      - cast
      - chapters
      - appendix
      - colophon
      - cover
      - pictures
    NarrativeChapter:
      type: object
      properties:
        event:
          type:
          - integer
          - 'null'
        number:
          type:
          - integer
          - 'null'
        title:
          type: string
        renamed:
          type: boolean
        length:
          type: integer
        passages:
          type: array
          items:
            $ref: '#/components/schemas/NarrativePassage'
      required:
      - event
      - number
      - title
      - renamed
      - length
      - passages
    NarrativePassage:
      type: object
      properties:
        event:
          type:
          - integer
          - 'null'
        events:
          type: array
          items:
            type: integer
        kind:
          type: string
          description: 'Today one of: scene, speech, narration, card, column, grid, picture.'
        voice:
          type:
          - string
          - 'null'
          description: 'Today one of: character, narrator, npc, player.'
        speaker:
          type:
          - string
          - 'null'
        text:
          type: string
        omitted:
          type: boolean
        seat:
          type: integer
        cue:
          type: string
        chatter:
          type: boolean
        undone:
          type: boolean
        continues:
          type: boolean
        renamed:
          type: boolean
        named_in:
          type:
          - integer
          - 'null'
        tone:
          type: string
          description: 'Today one of: story, mechanics, secret.'
        wording:
          $ref: '#/components/schemas/RefereeWording'
        omitted_tone:
          type: boolean
        label:
          type: string
        rows:
          type: array
          items:
            type: array
            items:
              type: string
        portrait:
          type:
          - integer
          - 'null'
        picture:
          type:
          - integer
          - 'null'
        before:
          type: integer
        sources:
          type: array
          items:
            $ref: '#/components/schemas/NarrativeSource'
      required:
      - event
      - events
      - kind
      - voice
      - speaker
      - text
      - omitted
    NarrativeRole:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
        name:
          type: string
        billing:
          type: string
        about:
          type: string
        players:
          type: array
          items:
            type: string
        bot:
          type: boolean
        events:
          type: array
          items:
            type: integer
        portrait:
          type:
          - integer
          - 'null'
      required:
      - seat
      - name
      - billing
      - about
      - players
      - bot
      - events
      - portrait
    NarrativeSource:
      type: object
      properties:
        event:
          type: integer
        type:
          type: string
        seat:
          type:
          - integer
          - 'null'
        words:
          type: object
          additionalProperties:
            type:
            - string
            - 'null'
        after:
          type:
          - integer
          - 'null'
        inserted:
          type: boolean
      required:
      - event
      - type
      - seat
      - words
      - after
      - inserted
    NewHook:
      type: object
      properties:
        id:
          type: string
        secret:
          type: string
      required:
      - id
      - secret
    NextSeat:
      type: object
      properties:
        id:
          type: string
        seat:
          type: integer
        token:
          type: string
        invite:
          type: string
      required:
      - id
      - seat
      - token
    OpponentChallenged:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: opponent_challenged
          data:
            type: object
            properties:
              opponent:
                type: integer
            required:
            - opponent
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    OptionGuide:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        hint:
          type: string
        kind:
          type: string
          description: 'Today one of: one, text.'
        default:
          type:
          - string
          - 'null'
        max_length:
          type: integer
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionValue'
      required:
      - name
      - label
      - hint
      - kind
      - default
      - options
    OptionNamed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: option_named
          data:
            type: object
            properties:
              option:
                type: string
            required:
            - option
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    OptionValue:
      type: object
      properties:
        value:
          type: string
        label:
          type: string
        hint:
          type:
          - string
          - 'null'
      required:
      - value
      - label
      - hint
    OptionsSet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: options_set
          data:
            type: object
            properties:
              rulings:
                type: object
                additionalProperties:
                  type: string
            required:
            - rulings
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PassageOmitted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: passage_omitted
          data:
            type: object
            properties:
              event:
                type: integer
              omitted:
                type: boolean
              tone:
                type:
                - string
                - 'null'
                description: 'Today one of: story, mechanics.'
            required:
            - event
            - omitted
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PassageRevoiced:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: passage_revoiced
          data:
            type: object
            properties:
              event:
                type: integer
              voice:
                type: string
                description: 'Today one of: character, narrator, npc, player.'
            required:
            - event
            - voice
          words:
            anyOf:
            - type: object
              properties:
                speaker:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - speaker
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PassageReworded:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: passage_reworded
          data:
            type: object
            properties:
              event:
                type: integer
            required:
            - event
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    Passed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: passed
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PatchOperation:
      type: object
      properties:
        op:
          type: string
        path:
          type: string
        value: {}
      required:
      - op
      - path
    PhaseGuide:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        guidance:
          type: string
        steps:
          type: array
          items:
            $ref: '#/components/schemas/StepGuide'
      required:
      - id
      - label
      - guidance
      - steps
    PhaseStarted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: phase_started
          data:
            type: object
            properties:
              phase:
                type: string
            required:
            - phase
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PictureSet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: picture_set
          data:
            type: object
            properties:
              role:
                type: string
                description: 'Today one of: portrait, scene, cover.'
              target:
                type:
                - integer
                - 'null'
              event:
                type:
                - integer
                - 'null'
              width:
                type: integer
              height:
                type: integer
            required:
            - role
            - target
            - event
            - width
            - height
          words:
            anyOf:
            - type: object
              properties:
                picture:
                  type:
                  - string
                  - 'null'
                speaker:
                  type:
                  - string
                  - 'null'
                alt:
                  type:
                  - string
                  - 'null'
                credit:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - picture
              - speaker
              - alt
              - credit
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PictureView:
      type: object
      properties:
        seq:
          type: integer
        role:
          type: string
          description: 'Today one of: portrait, scene, cover.'
        target:
          type:
          - integer
          - 'null'
        speaker:
          type:
          - string
          - 'null'
        event:
          type:
          - integer
          - 'null'
        alt:
          type:
          - string
          - 'null'
      required:
      - seq
      - role
      - target
      - speaker
      - event
      - alt
    PlayerCounts:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
        recommended:
          type: array
          items:
            type: integer
      required:
      - min
      - max
      - recommended
    PlayerJoined:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: player_joined
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PlayerRemoved:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: player_removed
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PlayerRenamed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: player_renamed
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PlayerView:
      type: object
      properties:
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        bot:
          type: boolean
      required:
      - seat
      - name
      - bot
    ProblemDetails:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        line:
          type: integer
        id:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    ProblemDrawn:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: problem_drawn
          data:
            type: object
            properties:
              source:
                type: string
                description: 'Today one of: table, pool.'
              pick:
                type: integer
            required:
            - source
            - pick
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ProblemResolved:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: problem_resolved
          data:
            type: object
            properties:
              total:
                type: integer
              target:
                type: integer
              solved:
                type: boolean
            required:
            - total
            - target
            - solved
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ProblemSet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: problem_set
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ProblemSuggested:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: problem_suggested
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ProblemView:
      type: object
      properties:
        id:
          type: integer
        text:
          type:
          - string
          - 'null'
      required:
      - id
      - text
    Prompt:
      type: object
      properties:
        seq:
          type: integer
        urgent:
          type: boolean
        over:
          type: boolean
        may_hurry:
          type: boolean
        waiting:
          type: string
        remedy:
          anyOf:
          - $ref: '#/components/schemas/Remedy'
          - type: 'null'
        situation:
          type: array
          items:
            type: string
        brief:
          type: array
          items:
            type: string
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PromptMove'
        barred:
          type: array
          items:
            $ref: '#/components/schemas/BarredMove'
        npcs:
          type: array
          items:
            type: string
        hidden:
          type: boolean
        more:
          type: array
          items:
            $ref: '#/components/schemas/PromptMove'
      required:
      - seq
      - urgent
      - over
      - may_hurry
      - waiting
      - remedy
      - situation
      - brief
      - moves
      - barred
      - npcs
      - hidden
    PromptField:
      type: object
      properties:
        name:
          type: string
        kind:
          type: string
          description: 'Today one of: text, one, many.'
        label:
          type: string
        hint:
          type: string
        required:
          type: boolean
        max_length:
          type: integer
        one_line:
          type: boolean
        suggested:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/PromptOption'
        if_empty:
          type: string
        spread:
          type: boolean
        only_with:
          type: object
          additionalProperties:
            type: string
      required:
      - name
      - kind
      - label
      - hint
      - required
    PromptMove:
      type: object
      properties:
        command:
          type: string
        label:
          type: string
        guidance:
          type: string
        table:
          type: boolean
        confirm:
          type:
          - string
          - 'null'
        fields:
          type: array
          items:
            $ref: '#/components/schemas/PromptField'
        event:
          type: integer
      required:
      - command
      - label
      - guidance
      - table
      - confirm
      - fields
    PromptOption:
      type: object
      properties:
        value: {}
        label:
          type: string
        hint:
          type: string
        confirm:
          type: string
        max_length:
          type: integer
        one_line:
          type: boolean
      required:
      - value
      - label
    PropAdded:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: prop_added
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                name:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - name
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    PropView:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        name:
          type:
          - string
          - 'null'
        used:
          type: boolean
      required:
      - id
      - seat
      - name
      - used
    ProposalAgreed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: proposal_agreed
          data:
            type: object
            properties:
              proposal:
                type: integer
            required:
            - proposal
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ProposalView:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        text:
          type:
          - string
          - 'null'
        fact:
          type:
          - integer
          - 'null'
        agreed:
          type: array
          items:
            type: integer
      required:
      - id
      - seat
      - text
      - fact
      - agreed
    PublicationVetoed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: publication_vetoed
          data:
            type: object
            properties:
              vetoed:
                type: boolean
            required:
            - vetoed
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    RecoveryChosen:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: recovery_chosen
          data:
            type: object
            properties:
              condition:
                type: string
                description: 'Today one of: well, wounded.'
            required:
            - condition
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    RedrawForced:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: redraw_forced
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    RefereeWording:
      type: object
      properties:
        event:
          type: integer
        text:
          type: string
        blanks:
          type: object
          additionalProperties:
            type: string
        reworded:
          type: boolean
      required:
      - event
      - text
      - blanks
      - reworded
    Remedy:
      type: object
      properties:
        command:
          type:
          - string
          - 'null'
        text:
          type: string
      required:
      - command
      - text
    RevealedCard:
      type: object
      properties:
        card:
          type: string
        seat:
          type:
          - integer
          - 'null'
      required:
      - card
      - seat
    RoyaleView:
      type: object
      properties:
        day:
          type: integer
        fighters:
          type: array
          items:
            $ref: '#/components/schemas/FighterView'
        locations:
          type: array
          items:
            $ref: '#/components/schemas/LocationView'
        battle:
          anyOf:
          - $ref: '#/components/schemas/BattleView'
          - type: 'null'
        challenge:
          type:
          - integer
          - 'null'
      required:
      - day
      - fighters
      - locations
      - battle
      - challenge
    SealedText:
      type: object
      properties:
        field:
          type: string
        text:
          type: string
      required:
      - field
      - text
    Seat:
      type: object
      properties:
        id:
          type: string
        seat:
          type: integer
        token:
          type: string
      required:
      - id
      - seat
      - token
    SeatHandedToBot:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: seat_handed_to_bot
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SeatReissued:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: seat_reissued
          data:
            type: object
            properties:
              target:
                type: integer
            required:
            - target
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SeatResumed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: seat_resumed
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SeatsArranged:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: seats_arranged
          data:
            type: object
            properties:
              order:
                type: array
                items:
                  type: integer
            required:
            - order
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SecretResealed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: secret_resealed
          data:
            type: object
            properties:
              event:
                type: integer
            required:
            - event
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                texts:
                  anyOf:
                  - type: array
                    items:
                      $ref: '#/components/schemas/SealedText'
                  - type: 'null'
                salt:
                  type: string
              required:
              - texts
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SequelOpened:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: sequel_opened
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    ServerSettings:
      type: object
      properties:
        pictures:
          type: boolean
      required:
      - pictures
    SessionAbandoned:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: session_abandoned
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SessionCreated:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: session_created
          data:
            type: object
            properties:
              game:
                type: string
              rules:
                type: integer
              language:
                type: string
                description: 'Today one of: ja, en.'
              visibility:
                type: string
                description: 'Today one of: private, unlisted, public.'
            required:
            - game
            - rules
            - language
            - visibility
          words:
            anyOf:
            - type: object
              properties:
                title:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - title
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SessionFinished:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: session_finished
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SessionStarted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: session_started
          data:
            type: object
            properties:
              order:
                type: array
                items:
                  type: integer
            required:
            - order
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SolutionDecided:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: solution_decided
          data:
            type: object
            properties:
              proposal:
                type: integer
            required:
            - proposal
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SolutionProposed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: solution_proposed
          data:
            type: object
            properties: {}
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    State:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        title:
          type:
          - string
          - 'null'
        language:
          type: string
          description: 'Today one of: ja, en.'
        visibility:
          type: string
          description: 'Today one of: private, unlisted, public.'
        status:
          type: string
          description: 'Today one of: lobby, playing, finished, abandoned.'
        seq:
          type: integer
        perspective:
          type: string
          description: 'Today one of: seat, spectator, all.'
        seat:
          type:
          - integer
          - 'null'
        host:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerView'
        phase:
          type:
          - string
          - 'null'
        step:
          type:
          - string
          - 'null'
        waiting_for:
          type: array
          items:
            type: integer
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        table_actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        host_claims:
          type: array
          items:
            $ref: '#/components/schemas/HostClaim'
        bot_played:
          type: array
          items:
            type: integer
        locked:
          type: boolean
        vetoes:
          type: array
          items:
            type: integer
        options:
          type: object
          additionalProperties:
            type:
            - string
            - 'null'
        style:
          $ref: '#/components/schemas/Style'
        pictures:
          type: array
          items:
            $ref: '#/components/schemas/PictureView'
        field:
          anyOf:
          - $ref: '#/components/schemas/FieldView'
          - type: 'null'
        royale:
          anyOf:
          - $ref: '#/components/schemas/RoyaleView'
          - type: 'null'
      required:
      - id
      - game
      - title
      - language
      - visibility
      - status
      - seq
      - perspective
      - seat
      - host
      - players
      - phase
      - step
      - waiting_for
      - actions
      - table_actions
      - host_claims
      - bot_played
      - locked
      - vetoes
      - options
      - style
      - pictures
      - field
      - royale
    StepGuide:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        guidance:
          type: string
      required:
      - id
      - label
      - guidance
    Story:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        language:
          type: string
          description: 'Today one of: ja, en.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerView'
        bot_played:
          type: array
          items:
            type: integer
        cast:
          type: array
          items:
            type: string
        summary:
          type:
          - string
          - 'null'
        tags:
          type: array
          items:
            type: string
        warnings:
          anyOf:
          - type: array
            items:
              type: string
              description: 'Today one of: gore, sexual, abuse, self_harm, other.'
          - type: 'null'
        cover:
          type:
          - integer
          - 'null'
        id:
          type: string
        game:
          type: string
        length:
          type: integer
        finished_at:
          type: string
        published_at:
          type: string
        updated_at:
          type: string
      required:
      - title
      - language
      - players
      - bot_played
      - cast
      - summary
      - tags
      - warnings
      - cover
      - id
      - game
      - length
      - finished_at
      - published_at
      - updated_at
    StoryChange:
      type: object
      properties:
        key:
          type: string
        id:
          type:
          - string
          - 'null'
        head:
          type:
          - integer
          - 'null'
        hash:
          type:
          - string
          - 'null'
      required:
      - key
      - id
      - head
      - hash
    StoryDescribed:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: story_described
          data:
            type: object
            properties:
              warnings:
                anyOf:
                - type: array
                  items:
                    type: string
                    description: 'Today one of: gore, sexual, abuse, self_harm, other.'
                - type: 'null'
            required:
            - warnings
          words:
            anyOf:
            - type: object
              properties:
                summary:
                  type:
                  - string
                  - 'null'
                foreword:
                  type:
                  - string
                  - 'null'
                afterword:
                  type:
                  - string
                  - 'null'
                credits:
                  type:
                  - string
                  - 'null'
                tags:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - summary
              - foreword
              - afterword
              - credits
              - tags
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    StoryLocked:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: story_locked
          data:
            type: object
            properties:
              locked:
                type: boolean
            required:
            - locked
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    StoryPage:
      type: object
      properties:
        stories:
          type: array
          items:
            $ref: '#/components/schemas/Story'
        next:
          type:
          - string
          - 'null'
      required:
      - stories
      - next
    Style:
      type: object
      properties:
        names:
          type: string
          description: 'Today one of: both, character.'
        mechanics:
          type: boolean
        tidy:
          type: boolean
        quotes:
          type: string
          description: 'Today one of: typed, add.'
        referee:
          type: string
          description: 'Today one of: full, brief.'
        tz:
          type: string
      required:
      - names
      - mechanics
      - tidy
      - quotes
      - referee
      - tz
    StyleSet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: style_set
          data:
            type: object
            properties:
              names:
                type:
                - string
                - 'null'
                description: 'Today one of: both, character.'
              mechanics:
                type:
                - boolean
                - 'null'
              tidy:
                type:
                - boolean
                - 'null'
              quotes:
                type:
                - string
                - 'null'
                description: 'Today one of: typed, add.'
              referee:
                type:
                - string
                - 'null'
                description: 'Today one of: full, brief.'
              tz:
                type:
                - string
                - 'null'
            required:
            - names
            - mechanics
            - tidy
            - quotes
            - referee
            - tz
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    SuggestionView:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        text:
          type:
          - string
          - 'null'
      required:
      - id
      - seat
      - text
    Term:
      type: object
      properties:
        id:
          type: string
        label:
          type: string
        guidance:
          type:
          - string
          - 'null'
        text:
          type:
          - string
          - 'null'
      required:
      - id
      - label
      - guidance
      - text
    TranscriptEntry:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
        seat:
          type:
          - integer
          - 'null'
        at:
          type: string
        data:
          type: object
          additionalProperties: {}
        command:
          type: integer
        caption:
          type: string
        lead:
          type: string
        speaker:
          type:
          - string
          - 'null'
        voice:
          type:
          - string
          - 'null'
          description: 'Today one of: character, narrator, npc, player.'
        npc:
          type:
          - string
          - 'null'
        revoiced:
          type: boolean
        player:
          type:
          - string
          - 'null'
        bot:
          type: boolean
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TranscriptText'
        taken_back:
          type: boolean
        omitted:
          type: boolean
        revised_by:
          type:
          - integer
          - 'null'
        taken_back_seq:
          type:
          - integer
          - 'null'
        undone_seq:
          type:
          - integer
          - 'null'
        erased_seq:
          type:
          - integer
          - 'null'
        may:
          type: array
          items:
            type: string
        erasable:
          type: array
          items:
            type: string
            description: 'Today one of: words, secret.'
      required:
      - seq
      - type
      - seat
      - at
      - data
      - command
      - caption
      - lead
      - speaker
      - voice
      - npc
      - revoiced
      - player
      - bot
      - texts
      - taken_back
      - omitted
      - revised_by
      - taken_back_seq
      - undone_seq
      - erased_seq
      - may
      - erasable
    TranscriptPage:
      type: object
      properties:
        head:
          type: integer
        entries:
          type: array
          items:
            $ref: '#/components/schemas/TranscriptEntry'
      required:
      - head
      - entries
    TranscriptText:
      type: object
      properties:
        field:
          type: string
        label:
          type: string
        text:
          type: string
        secret:
          type: boolean
        in_lead:
          type: boolean
      required:
      - field
      - label
      - text
      - secret
      - in_lead
    UnknownEvent:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            not:
              enum:
              - session_created
              - player_joined
              - player_renamed
              - player_removed
              - seat_reissued
              - seats_arranged
              - options_set
              - option_named
              - session_started
              - phase_started
              - line_spoken
              - words_amended
              - words_retracted
              - secret_resealed
              - visibility_set
              - publication_vetoed
              - session_abandoned
              - session_finished
              - move_taken_back
              - bot_added
              - seat_handed_to_bot
              - seat_resumed
              - host_passed
              - host_claimed
              - host_changed
              - passage_omitted
              - passage_reworded
              - passage_revoiced
              - line_moved
              - heading_set
              - story_described
              - style_set
              - picture_set
              - story_locked
              - sequel_opened
              - deck_shuffled
              - problem_suggested
              - problem_set
              - problem_drawn
              - character_created
              - handout_picked
              - handout_cards_drawn
              - handout_kept
              - fact_declared
              - circumstance_proposed
              - solution_proposed
              - proposal_agreed
              - circumstance_decided
              - solution_decided
              - cards_drawn
              - redraw_forced
              - cards_discarded
              - hint_given
              - card_committed
              - cards_revealed
              - card_doubled
              - card_halved
              - passed
              - influence_decided
              - influence_narrated
              - problem_resolved
              - epilogue_narrated
              - fates_shuffled
              - fighter_created
              - fate_drawn
              - wish_written
              - opponent_challenged
              - location_opened
              - location_revisited
              - prop_added
              - action_described
              - ability_used
              - ability_revealed
              - harm_accepted
              - fighter_died
              - battle_end_offered
              - battle_ended
              - backstory_given
              - day_advanced
              - fighter_revived
              - recovery_chosen
              - fates_revealed
              - wish_told
              - bell_rung
          data:
            type: object
          words:
            type:
            - object
            - 'null'
          secret:
            type:
            - object
            - 'null'
        required:
        - type
        - data
        - words
        - secret
    Vacancy:
      type: object
      properties:
        game:
          type: string
        title:
          type:
          - string
          - 'null'
      required:
      - game
      - title
    Verdict:
      type: object
      properties:
        seat:
          type: integer
        fate:
          type: integer
        rank:
          type: integer
        granted:
          type: boolean
      required:
      - seat
      - fate
      - rank
      - granted
    VisibilitySet:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: visibility_set
          data:
            type: object
            properties:
              visibility:
                type: string
                description: 'Today one of: private, unlisted, public.'
            required:
            - visibility
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    WishTold:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: wish_told
          data:
            type: object
            properties:
              granted:
                type: boolean
            required:
            - granted
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                wish:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - wish
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    WishWritten:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: wish_written
          data:
            type: object
            properties: {}
          words:
            type: 'null'
          secret:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
        required:
        - type
        - data
        - words
        - secret
    WordingFound:
      type: object
      properties:
        event:
          type: integer
        seat:
          type:
          - integer
          - 'null'
        field:
          type: string
        text:
          type: string
        standing:
          type: boolean
        may_change:
          type: boolean
      required:
      - event
      - seat
      - field
      - text
      - standing
      - may_change
    WordsAmended:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: words_amended
          data:
            type: object
            properties:
              event:
                type: integer
              field:
                type: string
            required:
            - event
            - field
          words:
            anyOf:
            - type: object
              properties:
                text:
                  type:
                  - string
                  - 'null'
                salt:
                  type: string
              required:
              - text
              - salt
            - type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
    WordsRetracted:
      allOf:
      - $ref: '#/components/schemas/Envelope'
      - type: object
        properties:
          type:
            type: string
            const: words_retracted
          data:
            type: object
            properties:
              event:
                type: integer
              part:
                type: string
                description: 'Today one of: words, secret.'
            required:
            - event
            - part
          words:
            type: 'null'
          secret:
            type: 'null'
        required:
        - type
        - data
        - words
        - secret
  responses:
    Problem400:
      description: 'Bad Request. The `code` is one of:


        - `bad_json`: The body is not JSON.

        - `too_deep`: The body is nested too deep.

        - `bad_request`: The request is malformed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem401:
      description: 'Unauthorized. The `code` is one of:


        - `token_required`: This needs a seat''s token, as `Authorization: Bearer TOKEN`.

        - `bad_token`: That is not a current token of this session.

        - `operator_key_required`: This server needs its operator''s key for that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem403:
      description: 'Forbidden. The `code` is one of:


        - `wrong_invite`: That is not this session''s current invite.

        - `perspective_closed`: Other perspectives open once the session is over; `as=spectator` is always open.

        - `webhooks_off`: This server''s operator has not turned webhooks on.

        - `pictures_off`: This server''s operator has turned pictures off.

        - `removed_from_sequel`: The host of the next table has removed you from it. Ask them for an invite.

        - `host_only`: Only the host may do that.

        - `not_yours`: That takes the seat concerned or, for most things, the host.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem404:
      description: 'Not Found. The `code` is one of:


        - `route_not_found`: There is no such route. See /docs.

        - `session_not_found`: There is no such session that you may see.

        - `game_not_found`: There is no such game.

        - `command_not_found`: There is no such command.

        - `format_not_found`: There is no such format.

        - `hook_not_found`: There is no such webhook.

        - `picture_not_found`: There is no such picture. It may have been replaced or erased.

        - `seat_not_found`: There is no such seat at this table.

        - `event_not_found`: There is no event with that seq.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem405:
      description: 'Method Not Allowed. The `code` is one of:


        - `method_not_allowed`: This route does not take that method.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem408:
      description: 'Request Timeout. The `code` is one of:


        - `request_timeout`: The body stopped arriving.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem409:
      description: 'Conflict. The `code` is one of:


        - `stale_state`: The log has moved on.

        - `still_playing`: A session cannot be erased during play: abandon it first.

        - `host_present`: The host was here a short while ago, so nobody can take their place yet.

        - `host_too_new`: For a day after a new host is chosen, the session cannot be erased or shown to more people.

        - `story_mirrored`: This story is mirrored from another site, and can only be changed there.

        - `too_many_hooks`: A table has three webhooks at most, and each seat one of its own.

        - `already_seated`: You already have a seat at the next table.

        - `id_taken`: A session with that id is, or once was, here.

        - `not_in_lobby`: That can only be done in the lobby, before the game starts.

        - `table_full`: Every seat at this table is taken.

        - `not_enough_players`: The game needs more players.

        - `bad_order`: The order must name every seat once.

        - `host_stays`: The host cannot leave, or hand their seat to a bot, until another player is the host.

        - `not_started`: The game has not started.

        - `session_over`: The session is over.

        - `wrong_game`: That command belongs to another game.

        - `wrong_step`: That command does not belong to this step.

        - `not_your_turn`: That move is another seat''s.

        - `already_done`: You have already made that move.

        - `no_such_words`: That event has no such words.

        - `is_amendment`: That event is an amendment: name the event that it amends.

        - `words_stand`: Until the session is over, a closed secret cannot be changed, and a Fact can only be corrected.

        - `nothing_to_retract`: Nothing is left to erase there.

        - `nothing_to_replace`: None of the words that you may change holds exactly that text.

        - `vetoed`: A player has vetoed publication, so the session stays private until they lift their veto.

        - `session_full`: The session is full. It can still be abandoned, made private, or have words retracted.

        - `not_your_move`: The latest move is not yours, and a take-back reaches only over moves of bots that do not stand.

        - `move_stands`: That move stands: it used chance, showed something hidden, began a phase or declared a Fact.

        - `bot_playing`: A bot is playing your seat. Take the seat back first.

        - `seat_is_bot`: A bot is playing that seat.

        - `no_bot_here`: No bot is playing your seat.

        - `already_host`: That seat is already the host.

        - `not_over`: That can only be done once the session is finished or abandoned.

        - `not_speech`: Only what the story tells as someone''s speech can be given another voice.

        - `not_a_story_line`: Only a line said in the story can be moved.

        - `is_picture`: A picture and its words cannot be amended. Set it again, or erase it.

        - `too_many_pictures`: The session has no room for another picture. Erase one first.

        - `story_locked`: The host has locked the story. You can still chat, erase your own words, and veto publication.

        - `start_player_only`: Only the start player decides the Problem.

        - `pool_incomplete`: The pool can be drawn from once every seat has suggested a Problem.

        - `handout_settled`: You have already picked or drawn for your handout.

        - `no_such_handout`: There is no such handout.

        - `nothing_drawn`: You hold no drawn cards to keep a handout from.

        - `card_not_in_hand`: That card is not in your hand.

        - `no_such_place`: A Fact goes below the Problem or another Fact.

        - `no_such_gap`: There is no empty gap above such a Fact.

        - `no_proposal`: No proposal stands.

        - `stale_proposal`: That is not the standing proposal.

        - `wrong_handout`: Your handout does not give you that move.

        - `cannot_redraw`: A redraw needs a target who holds cards, and enough cards left to replace them.

        - `no_such_signal`: There is no such signal.

        - `barred`: Because of a redraw, you reveal nothing in this check.

        - `empty_hand`: You hold no card.

        - `must_reveal`: Nobody may hold in the resolution.

        - `card_not_in_check`: That card is not face up in this check.

        - `revealed_nothing`: Only those who revealed a card narrate the influence.

        - `bad_opponent`: The opponent must be another living fighter.

        - `no_such_location`: There is no such location sheet.

        - `bad_day`: The date moves on, never back, and stops at the 31st.

        - `bystanders_only`: Only bystanders add props.

        - `duellists_only`: Only the two duellists may do that.

        - `no_unused_prop`: The sheet has no unused prop: a bystander must add one.

        - `prop_used`: That prop has been used and crossed out.

        - `bad_props`: Name unused props on this sheet, each once.

        - `stage_too_high`: That stage is not open in this phase.

        - `cannot_override`: A power undoes only an unsettled entry that the other duellist made since your last.

        - `must_override`: A power that answers a harm must undo the harming entry.

        - `bad_harm`: A harm falls on one of the two duellists.

        - `stage_3_first`: In the climax, nobody is left dying or dead before they have used stage 3.

        - `not_harmed`: Only the one harmed answers a harm.

        - `own_harm`: A harm to oneself can only be accepted.

        - `no_entry`: A battle needs at least one entry before it can end.

        - `already_well`: Your fighter needs no revival.

        - `no_such_recovery`: A fighter revives well, unless the table''s options let the player choose to stay wounded.

        - `wish_needs_telling`: A granted wish must be narrated.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
      headers:
        Retry-After:
          required: false
          schema:
            type: integer
    Problem410:
      description: 'Gone. The `code` is one of:


        - `session_erased`: This session has been erased.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem413:
      description: 'Request Entity Too Large. The `code` is one of:


        - `too_large`: The body is too large.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem415:
      description: 'Unsupported Media Type. The `code` is one of:


        - `unsupported_media_type`: The body has the wrong content type.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem416:
      description: 'Range Not Satisfiable. The `code` is one of:


        - `range_not_satisfiable`: The file has no such range of bytes.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem422:
      description: 'Unprocessable Entity. The `code` is one of:


        - `picture_empty`: The file is empty. If it is kept in a cloud, download it first, and choose it again.

        - `picture_heic`: HEIC cannot be read. Export the photo as JPEG, or send a screenshot of it.

        - `picture_unsupported`: A picture must be PNG, JPEG, WebP or GIF. Export it as one of those.

        - `picture_damaged`: The picture is cut short or damaged. Save or download it again.

        - `too_many_pixels`: A picture is 50 megapixels at most. Save a smaller copy.

        - `invalid_body`: The body has the wrong shape.

        - `invalid_query`: A query value or header is not allowed.

        - `key_reused`: That Idempotency-Key was used for another request. Use a fresh key for each move.

        - `invalid_archive`: The archive does not verify.

        - `bad_picture`: That file cannot be used as a picture.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem429:
      description: 'Too Many Requests. The `code` is one of:


        - `rate_limited`: Too many requests.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
      headers:
        Retry-After:
          required: true
          schema:
            type: integer
    Problem500:
      description: 'Internal Server Error. The `code` is one of:


        - `internal_error`: The server failed. Its log has the cause, under this response''s request id.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
    Problem503:
      description: 'Service Unavailable. The `code` is one of:


        - `database_unavailable`: The database is out of reach or cannot be written to. Try again, with the same key.

        - `overloaded`: Too many requests are waiting, so this one was not carried out. Send it again shortly.

        - `too_many_connections`: The server has as many connections and files open as its system allows. Try again shortly.

        - `no_temporary_space`: The server''s temporary folder has no room for this request''s body or answer.

        - `large_work_failed`: The process that answers large requests ended before it had. Try again, with the same key.

        - `workers_stopped`: This server''s bots, webhooks and indexing have stopped. Its log has the cause.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/ProblemDetails'
      headers:
        Retry-After:
          required: true
          schema:
            type: integer
  securitySchemes:
    seatToken:
      type: http
      scheme: bearer
      description: A seat's token.
    operatorKey:
      type: http
      scheme: bearer
      description: Only where the operator has set one.
    invite:
      type: http
      scheme: bearer
      description: A table's invite.
