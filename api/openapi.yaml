# The parameters here are held to src/option/rows by tests/spec/agreement.test.js.
openapi: 3.1.0
info:
  title: mazed
  version: 1.1.0
  summary: Makes, solves, braids and draws mazes.
  description: >-
    Every maze route is one pipeline, source → change → solve → write, with its own defaults. A GET makes
    the maze from the recipe in its query, and a POST takes it from the body.


    Names and keywords ignore letter case, and `_`, `-` and a space are alike in them. An empty value counts
    as absent, except that it makes a boolean true. Keys that start with `_` or `utm_` are ignored. Any other
    unknown key, and any value out of range, is a 400; nothing is clamped.


    A recipe with a seed gives the same maze on every machine and in every release. Every GET also answers
    HEAD, and every route answers a CORS preflight.
servers:
  - url: /
security: []
tags:
  - {name: Mazes, description: 'Make, change, solve, measure and draw one maze.'}
  - {name: Collections, description: 'Endless worlds, streams, batches and books.'}
  - {name: Arena, description: Race solvers that connect by WebSocket. These routes give 404 where the arena is off.}
  - {name: Service, description: 'What the service offers, and how it is.'}

paths:
  /maze:
    get:
      operationId: makeMaze
      tags: [Mazes]
      summary: Make a maze
      description: The reply is JSON unless `fmt` or the Accept header asks for another format.
      parameters:
        - &algo {$ref: '#/components/parameters/algo'}
        - &w {$ref: '#/components/parameters/w'}
        - &h {$ref: '#/components/parameters/h'}
        - &seed {$ref: '#/components/parameters/seed'}
        - &shape {$ref: '#/components/parameters/shape'}
        - &rings {$ref: '#/components/parameters/rings'}
        - &levels {$ref: '#/components/parameters/levels'}
        - &wrap {$ref: '#/components/parameters/wrap'}
        - &mask {$ref: '#/components/parameters/mask'}
        - &text {$ref: '#/components/parameters/text'}
        - &invert {$ref: '#/components/parameters/invert'}
        - &room_list {$ref: '#/components/parameters/rooms'}
        - &center_room {$ref: '#/components/parameters/center'}
        - &symmetry {$ref: '#/components/parameters/symmetry'}
        - &connect {$ref: '#/components/parameters/connect'}
        - &aspect {$ref: '#/components/parameters/aspect'}
        - &route {$ref: '#/components/parameters/route'}
        - &unicursal {$ref: '#/components/parameters/unicursal'}
        - &stairs {$ref: '#/components/parameters/stairs'}
        - &weave {$ref: '#/components/parameters/weave'}
        - &crossings {$ref: '#/components/parameters/crossings'}
        - &corner {$ref: '#/components/parameters/corner'}
        - &bias {$ref: '#/components/parameters/bias'}
        - &straight {$ref: '#/components/parameters/straight'}
        - &pick {$ref: '#/components/parameters/pick'}
        - &room_size {$ref: '#/components/parameters/room_size'}
        - &room_rate {$ref: '#/components/parameters/room_rate'}
        - &corridor {$ref: '#/components/parameters/corridor'}
        - &difficulty {$ref: '#/components/parameters/difficulty'}
        - &par {$ref: '#/components/parameters/par'}
        - &trace {$ref: '#/components/parameters/trace'}
        - &ends {$ref: '#/components/parameters/ends'}
        - &start {$ref: '#/components/parameters/start'}
        - &finish {$ref: '#/components/parameters/finish'}
        - &directed {$ref: '#/components/parameters/directed'}
        - &root {$ref: '#/components/parameters/root'}
        - &algo2 {$ref: '#/components/parameters/algo2'}
        - &braid {$ref: '#/components/parameters/braid'}
        - &erode {$ref: '#/components/parameters/erode'}
        - &cull {$ref: '#/components/parameters/cull'}
        - &oneway {$ref: '#/components/parameters/oneway'}
        - &solvable {$ref: '#/components/parameters/solvable'}
        - &keys {$ref: '#/components/parameters/keys'}
        - &treasures {$ref: '#/components/parameters/treasures'}
        - &spawns {$ref: '#/components/parameters/spawns'}
        - &solver {$ref: '#/components/parameters/solver'}
        - &hand {$ref: '#/components/parameters/hand'}
        - &max_steps {$ref: '#/components/parameters/max_steps'}
        - &from {$ref: '#/components/parameters/from'}
        - &held {$ref: '#/components/parameters/held'}
        - &locks {$ref: '#/components/parameters/locks'}
        - &fmt {$ref: '#/components/parameters/fmt'}
        - &show {$ref: '#/components/parameters/show'}
        - &openings {$ref: '#/components/parameters/openings'}
        - &cells {$ref: '#/components/parameters/cells'}
        - &wall_tiles {$ref: '#/components/parameters/wall_tiles'}
        - &path_tiles {$ref: '#/components/parameters/path_tiles'}
        - &autotile {$ref: '#/components/parameters/autotile'}
        - &tile_size {$ref: '#/components/parameters/tile_size'}
        - &style {$ref: '#/components/parameters/style'}
        - &cell {$ref: '#/components/parameters/cell'}
        - &wall {$ref: '#/components/parameters/wall'}
        - &margin {$ref: '#/components/parameters/margin'}
        - &inset {$ref: '#/components/parameters/inset'}
        - &dpi {$ref: '#/components/parameters/dpi'}
        - &wall_height {$ref: '#/components/parameters/wall_height'}
        - &floor_height {$ref: '#/components/parameters/floor_height'}
        - &hole_color {$ref: '#/components/parameters/hole_color'}
        - &start_label {$ref: '#/components/parameters/start_label'}
        - &finish_label {$ref: '#/components/parameters/finish_label'}
        - &fg {$ref: '#/components/parameters/fg'}
        - &bg {$ref: '#/components/parameters/bg'}
        - &path_color {$ref: '#/components/parameters/path_color'}
        - &title {$ref: '#/components/parameters/title'}
        - &page {$ref: '#/components/parameters/page'}
        - &landscape {$ref: '#/components/parameters/landscape'}
        - &page_margin {$ref: '#/components/parameters/page_margin'}
        - &gutter {$ref: '#/components/parameters/gutter'}
        - &footer {$ref: '#/components/parameters/footer'}
        - &note {$ref: '#/components/parameters/note'}
      responses: &made
        '200': &maze {$ref: '#/components/responses/Maze'}
        '304': &same {$ref: '#/components/responses/NotModified'}
        '400': &refused {$ref: '#/components/responses/BadRequest'}
        '422': &unprocessable {$ref: '#/components/responses/Unprocessable'}
        '503': &busy {$ref: '#/components/responses/Unavailable'}
        default: &problem {$ref: '#/components/responses/Problem'}
    post:
      operationId: makeMazeFromBody
      tags: [Mazes]
      summary: Make a maze from a mask, parameters or a 42 config
      description: >-
        The body is, tried in this order whatever its Content-Type: a PNG mask; parameters, as a JSON object
        or one form-encoded line; a 42 config; a text mask. `in` forces the kind. The query overrides the body.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style,
         *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note,
         &body_kind {$ref: '#/components/parameters/body_kind'},
         &origin {$ref: '#/components/parameters/origin'}]
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Parameters'}
            example: {algo: eller, w: 25, h: 8, seed: 42}
          application/x-www-form-urlencoded:
            schema: {type: string}
            example: algo=eller&w=25&h=8
          text/plain:
            schema: {type: string}
            examples:
              mask: {summary: A mask, value: "......\n..xx..\n......\n"}
              config: {summary: A 42 config, value: "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nPERFECT=True\n"}
          image/png: &png
            schema: {type: string, contentMediaType: image/png}
          multipart/form-data: &upload
            schema: {$ref: '#/components/schemas/Upload'}
      responses: &read
        '200': *maze
        '400': *refused
        '413': &large {$ref: '#/components/responses/TooLarge'}
        '422': *unprocessable
        '503': *busy
        default: *problem

  /solve:
    get:
      operationId: solveRecipe
      tags: [Mazes]
      summary: Make a maze and solve it
      description: &solving >-
        As JSON the reply is the solution; any other format draws it on the maze. Finding no way through is
        a 200 with `solved` false.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style,
         *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses:
        '200': &solution {$ref: '#/components/responses/Solution'}
        '304': *same
        '400': *refused
        '422': *unprocessable
        '503': *busy
        default: *problem
    post:
      operationId: solveMaze
      tags: [Mazes]
      summary: Solve a posted maze
      description: *solving
      parameters:
        [*seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys,
         *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells, *wall_tiles,
         *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note,
         &in {$ref: '#/components/parameters/in'}, *origin,
         &legend {$ref: '#/components/parameters/legend'},
         &start_pixel {$ref: '#/components/parameters/start_pixel'},
         &finish_pixel {$ref: '#/components/parameters/finish_pixel'}]
      requestBody: &posted {$ref: '#/components/requestBodies/Maze'}
      responses:
        '200': *solution
        '400': *refused
        '413': *large
        '422': *unprocessable
        '503': *busy
        default: *problem

  /braid:
    get:
      operationId: braidRecipe
      tags: [Mazes]
      summary: Make a maze and link its dead ends
      description: &braiding Removes dead ends by opening a wall of each, which makes loops.
      parameters:
        [&braid_rate {$ref: '#/components/parameters/braid_rate'}, *algo, *w, *h, *seed, *shape, *rings,
         *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave, *crossings, *corner, *bias, *straight, *pick,
         *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends, *start, *finish, *directed, *root,
         *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks,
         *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg,
         *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses: *made
    post:
      operationId: braidMaze
      tags: [Mazes]
      summary: Link a posted maze's dead ends
      description: *braiding
      parameters:
        [*braid_rate, *seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway,
         *solvable, *keys, *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells,
         *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title,
         *page,
         *landscape, *page_margin, *gutter, *footer, *note, *in, *origin, *legend,
         *start_pixel, *finish_pixel]
      requestBody: *posted
      responses: *read

  /cull:
    get:
      operationId: cullRecipe
      tags: [Mazes]
      summary: Make a maze and remove its dead ends
      description: &culling Turns dead ends into holes. The start, the finish and items stay.
      parameters:
        [&cull_rate {$ref: '#/components/parameters/cull_rate'}, *algo, *w, *h, *seed, *shape, *rings,
         *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave, *crossings, *corner, *bias, *straight, *pick,
         *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends, *start, *finish, *directed, *root,
         *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks,
         *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg,
         *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses: *made
    post:
      operationId: cullMaze
      tags: [Mazes]
      summary: Remove a posted maze's dead ends
      description: *culling
      parameters:
        [*cull_rate, *seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway,
         *solvable, *keys, *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells,
         *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title,
         *page,
         *landscape, *page_margin, *gutter, *footer, *note, *in, *origin, *legend,
         *start_pixel, *finish_pixel]
      requestBody: *posted
      responses: *read

  /render:
    get:
      operationId: renderRecipe
      tags: [Mazes]
      summary: Make a maze and draw it
      description: &rendering The reply is a PNG unless `fmt` or the Accept header asks for another format.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style,
         *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses: *made
    post:
      operationId: renderMaze
      tags: [Mazes]
      summary: Draw or convert a posted maze
      description: *rendering
      parameters:
        [*seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys,
         *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells, *wall_tiles,
         *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note, *in,
         *origin, *legend,
         *start_pixel, *finish_pixel]
      requestBody: *posted
      responses: *read

  /analyze:
    get:
      operationId: analyzeRecipe
      tags: [Mazes]
      summary: Make a maze and measure it
      description: &analyzing >-
        As JSON the reply is the measures. Any other format draws the longest path, and marks the dead ends
        if it can.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *locks, *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin,
         *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses:
        '200': &analysis {$ref: '#/components/responses/Analysis'}
        '304': *same
        '400': *refused
        '422': *unprocessable
        '503': *busy
        default: *problem
    post:
      operationId: analyzeMaze
      tags: [Mazes]
      summary: Measure a posted maze
      description: *analyzing
      parameters:
        [*seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys,
         *treasures, *spawns, *locks, *fmt, *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall,
         *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note, *in, *origin, *legend,
         *start_pixel, *finish_pixel]
      requestBody: *posted
      responses:
        '200': *analysis
        '400': *refused
        '413': *large
        '422': *unprocessable
        '503': *busy
        default: *problem

  /combine:
    post:
      operationId: combineMazes
      tags: [Mazes]
      summary: Combine the passages of two mazes
      description: >-
        `join` keeps the passages of either, `meet` those of both, and `difference` those of `a` that `b`
        lacks. `complement` swaps the walls and passages of `a`. The two must be on the same grid.
      parameters:
        [&op {$ref: '#/components/parameters/op'}, *seed, *ends, *start, *finish, *directed, *root, *algo2,
         *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns, *solver, *hand, *max_steps, *from, *held, *locks, *fmt,
         *show, *openings, *cells, *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg,
         *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note, *in, *origin, *legend,
         *start_pixel, *finish_pixel]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [a]
              properties:
                a: {$ref: '#/components/schemas/PostedMaze'}
                b: {$ref: '#/components/schemas/PostedMaze'}
            example:
              a: {grid: [[[east], [west]], [[east], [west]]]}
              b: {grid: [[[south], []], [[north], []]]}
          multipart/form-data:
            schema:
              type: object
              required: [a]
              properties:
                a: &file {type: string, contentMediaType: application/octet-stream, description: A maze file of any kind.}
                b: *file
      responses: *read

  /chunk:
    get:
      operationId: makeChunk
      tags: [Collections]
      summary: Make one piece of an endless maze
      description: >-
        Any rectangle of chunks that includes (0, 0) is one perfect maze. Cells on the rim list the
        directions that leave the chunk.
      parameters:
        [&cx {$ref: '#/components/parameters/cx'}, &cy {$ref: '#/components/parameters/cy'},
         &doors {$ref: '#/components/parameters/doors'}, *algo, *w, *h,
         &world_seed {$ref: '#/components/parameters/world_seed'}, *corner, *bias, *straight, *pick, *room_size,
         *room_rate, *corridor, *braid, *solver, *hand, *max_steps, *from, *held, *locks, *fmt, *show, *openings, *cells,
         *wall_tiles, *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title,
         *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses: *made

  /stream:
    get:
      operationId: streamRows
      tags: [Collections]
      summary: Send a maze a row at a time
      description: With `h` the rows equal those of /maze. Without, they go on until the caller hangs up.
      parameters:
        [&stream_algo {$ref: '#/components/parameters/stream_algo'}, *w, *h, *seed, *bias,
         &stream_fmt {$ref: '#/components/parameters/stream_fmt'}]
      responses:
        '200':
          description: A row of the grid on each line, or wall art.
          headers: &headers
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            Maze-Seed: {$ref: '#/components/headers/MazeSeed'}
            Maze-Warning: {$ref: '#/components/headers/MazeWarning'}
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
          content:
            application/x-ndjson:
              schema: {$ref: '#/components/schemas/Row'}
              example: [[east, south], [west]]
            text/plain: &plain
              schema: {type: string}
        '304': *same
        '400': *refused
        '503': *busy
        default: *problem

  /verify:
    get:
      operationId: verifyRecipe
      tags: [Mazes]
      summary: Make a maze and replay a player's moves
      description: It stops at the first illegal move, which is a 200 with `valid` false.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *locks, *from, *held,
         {$ref: '#/components/parameters/moves'}]
      responses:
        '200': &verdict
          description: What the moves came to.
          headers: *headers
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
        '304': *same
        '400': *refused
        '422': *unprocessable
        '503': *busy
        default: *problem
    post:
      operationId: verifyMaze
      tags: [Mazes]
      summary: Replay a player's moves on a posted maze
      description: In place of the query, `moves` may be a field of a form, or a member of a JSON document.
      parameters:
        [*seed, *ends, *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys,
         *treasures, *spawns, *locks, *in, *origin, *legend, *start_pixel, *finish_pixel, *from, *held,
         {$ref: '#/components/parameters/moves'}]
      requestBody: *posted
      responses:
        '200': *verdict
        '400': *refused
        '413': *large
        '422': *unprocessable
        '503': *busy
        default: *problem

  /batch:
    get:
      operationId: makeBatch
      tags: [Collections]
      summary: Make many mazes, no two alike
      description: Each maze's `url` repeats it alone. The cells of all of them together count against the limit.
      parameters:
        [&how_many {$ref: '#/components/parameters/count'},
         &algo_in_series {$ref: '#/components/parameters/algo_in_series'},
         &w_in_series {$ref: '#/components/parameters/w_in_series'},
         &h_in_series {$ref: '#/components/parameters/h_in_series'},
         *seed,
         &shape_in_series {$ref: '#/components/parameters/shape_in_series'},
         &rings_in_series {$ref: '#/components/parameters/rings_in_series'},
         *levels,
         *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave, *crossings, *corner, *bias, *straight, *pick, *room_size,
         *room_rate, *corridor, *difficulty, *par, *trace, *ends, *start, *finish, *directed, *root, *algo2, *braid,
         *erode, *spawns, *cull, *oneway, *solvable,
         &keys_in_series {$ref: '#/components/parameters/keys_in_series'},
         &treasures_in_series {$ref: '#/components/parameters/treasures_in_series'},
         *solver, *hand, *max_steps, *from, *held, *locks,
         &batch_fmt {$ref: '#/components/parameters/batch_fmt'}, *show, *openings, *cells, *wall_tiles,
         *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses:
        '200':
          description: The mazes.
          headers: *headers
          content:
            application/json:
              schema:
                type: object
                required: [mazes]
                properties:
                  mazes: {type: array, items: {$ref: '#/components/schemas/Document'}}
        '304': *same
        '400': *refused
        '422': *unprocessable
        '503': *busy
        default: *problem

  /book:
    get:
      operationId: makeBook
      tags: [Collections]
      summary: Make a puzzle book
      description: A vector PDF of numbered mazes, and then their answers.
      parameters: &book_parameters
        [*how_many, &answers {$ref: '#/components/parameters/answers'},
         {$ref: '#/components/parameters/per_page'},
         {$ref: '#/components/parameters/answers_per_page'},
         {$ref: '#/components/parameters/title_page'},
         {$ref: '#/components/parameters/preview'},
         *algo_in_series, *w_in_series, *h_in_series, *seed, *shape_in_series, *rings_in_series,
         *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave, *crossings, *corner, *bias, *straight, *pick,
         *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends, *start, *finish, *directed, *root,
         *algo2, *braid, *erode, *spawns, *cull, *oneway, *solvable, *keys_in_series, *treasures_in_series, *locks,
         &book_fmt {$ref: '#/components/parameters/book_fmt'}, *show, *openings, *cells, *wall_tiles,
         *path_tiles, *autotile, *tile_size, *style, *cell, *wall, *margin, *inset, *dpi, *wall_height, *floor_height, *hole_color, *start_label, *finish_label, *fg, *bg, *path_color, *title, *page,
         *landscape, *page_margin, *gutter, *footer, *note]
      responses:
        '200': &book
          description: The book, or with `preview` one page of it.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
            Cache-Control: {$ref: '#/components/headers/CacheControl'}
            Maze-Seed: {$ref: '#/components/headers/MazeSeed'}
            Maze-Warning: {$ref: '#/components/headers/MazeWarning'}
            Server-Timing: {$ref: '#/components/headers/ServerTiming'}
            Maze-Pages: {description: The pages in the whole book., schema: {type: integer}}
          content:
            application/pdf: &pdf
              schema: {type: string, contentMediaType: application/pdf}
            image/png: *png
        '304': *same
        '400': *refused
        '422': *unprocessable
        '503': *busy
        default: *problem
    post:
      operationId: makeBookFromBody
      tags: [Collections]
      summary: Make a puzzle book with sections
      description: >-
        The top level holds the title, the options of the pages, and the defaults of every section.
        The query overrides the top level.
      parameters: *book_parameters
      requestBody:
        content:
          application/json:
            schema:
              type: object
              description: Any parameters of the query, and the sections.
              additionalProperties: true
              properties:
                sections:
                  type: array
                  minItems: 1
                  maxItems: 200
                  items:
                    type: object
                    description: Also any parameters that make or draw a maze.
                    additionalProperties: true
                    properties:
                      title: {type: string, maxLength: 200}
                      count: {type: integer, minimum: 1}
                      per_page: {type: integer, minimum: 1, maximum: 9}
            example:
              title: Rainy day
              page: 6x9in
              answers_per_page: 4
              sections: [{title: Warming up, count: 2, w: 8..14}, {title: Round ones, count: 2, shape: polar}]
      responses:
        '200': *book
        '400': *refused
        '413': *large
        '422': *unprocessable
        '503': *busy
        default: *problem

  /generators/:
    get:
      operationId: listGenerators
      tags: [Arena]
      summary: List the generators
      responses: &names
        '200':
          description: Their names.
          content:
            application/json:
              schema: {type: array, items: {type: string}}
        '404': &missing {$ref: '#/components/responses/NotFound'}
        default: *problem

  /generators/{name}:
    get:
      operationId: generateRooms
      tags: [Arena]
      summary: Make a maze as rooms
      description: It also takes the other parameters of /maze.
      parameters:
        - {name: name, in: path, required: true, description: An algorithm., schema: {type: string}, example: backtracker}
        - {name: width, in: query, description: Width in rooms., schema: {type: integer, minimum: 1}, example: 5}
        - {name: length, in: query, description: Height in rooms., schema: {type: integer, minimum: 1}, example: 4}
        - *seed
      responses:
        '200':
          description: The maze.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rooms'}
        '400': *refused
        '404': *missing
        default: *problem

  /solvers/:
    get:
      operationId: listSolvers
      tags: [Arena]
      summary: List the solvers
      description: The built-in ones come first, then those that are connected.
      responses: *names

  /solvers/{name}:
    post:
      operationId: createRun
      tags: [Arena]
      summary: Begin a run with a solver
      parameters:
        - &solver_name
          {name: name, in: path, required: true, description: A listed solver., schema: {type: string}, example: wall-follower}
      responses: &relayed
        '200':
          description: The solver's reply, which may be an error of its own.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SolverMessage'}
        '400': *refused
        '404': *missing
        '409':
          description: The run's last request is still unanswered.
          content: &problem_content
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '422': *unprocessable
        '502': {description: 'The solver left, or its reply was wrong.', content: *problem_content}
        '503': *busy
        '504': {description: The solver did not answer in time., content: *problem_content}
        default: *problem

  /solvers/{name}/{id}:
    parameters:
      - *solver_name
      - {name: id, in: path, required: true, description: The id that the run was created with., schema: {type: string}}
    put:
      operationId: stepRun
      tags: [Arena]
      summary: Ask a solver for its next move
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Room'}
            example: {x: 0, y: 0, z: 0, exits: [{x: 1, y: 0, z: 0}]}
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [room]
              properties:
                room: {type: string, description: The room as JSON.}
      responses: *relayed
    delete:
      operationId: destroyRun
      tags: [Arena]
      summary: End a run
      responses: *relayed

  /race:
    post:
      operationId: race
      tags: [Arena]
      summary: Walk several solvers through one maze
      description: /maze with the same recipe and the reply's `seed` gives the maze that they walked.
      parameters:
        [*algo, *w, *h, *seed, *shape, *rings, *levels, *wrap, *mask, *text, *invert, *room_list, *center_room, *symmetry, *connect, *aspect, *route, *unicursal, *stairs, *weave,
         *crossings, *corner, *bias, *straight, *pick, *room_size, *room_rate, *corridor, *difficulty, *par, *trace, *ends,
         *start, *finish, *directed, *root, *algo2, *braid, *erode, *cull, *oneway, *solvable, *keys, *treasures, *spawns,
         *locks]
      requestBody:
        description: With no body, every listed solver takes part.
        content:
          application/json:
            schema:
              type: object
              required: [solvers]
              properties:
                solvers: {type: array, minItems: 1, maxItems: 128, items: {type: string}}
            example: {solvers: [wall-follower, random-walk]}
      responses:
        '200':
          description: The results.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Race'}
        '400': *refused
        '404': *missing
        '413': *large
        '422': *unprocessable
        '503': *busy
        default: *problem

  /:
    get:
      operationId: getGallery
      tags: [Service]
      summary: The gallery, and the arena's WebSocket
      description: A solver joins the arena by asking here for an upgrade to WebSocket.
      parameters:
        - name: token
          in: query
          description: For a solver, where the operator has set one. It may be sent as a bearer token too.
          schema: {type: string}
      responses:
        '101': {description: The solver is connected.}
        '200': &web_page
          description: A web page.
          content:
            text/html: *plain
        '304': *same
        '401': {description: The token is missing or wrong., content: *problem_content}
        '403': {description: A page of another origin may not join., content: *problem_content}
        default: *problem

  /docs:
    get:
      operationId: getReference
      tags: [Service]
      summary: This reference as a web page
      responses: {'200': *web_page, '304': *same, 4XX: *problem}

  /catalog:
    get:
      operationId: getCatalog
      tags: [Service]
      summary: List the algorithms, shapes, formats, solvers, parameters and limits
      responses:
        '200':
          description: Enough for a client to build its controls, and to offer only what applies.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalog'}
        '304': *same
        4XX: *problem

  /tiles.png:
    get:
      operationId: getTileset
      tags: [Service]
      summary: The image that tmj and tmx maps refer to
      parameters: [*autotile, *tile_size]
      responses:
        '200': {description: 'A wall tile and a floor tile, or with `autotile` the dungeon set.', content: {image/png: *png}}
        '304': *same
        '400': *refused
        4XX: *problem

  /openapi.json:
    get:
      operationId: getSpec
      tags: [Service]
      summary: This document
      responses:
        '200': {description: OpenAPI 3.1., content: {application/json: {schema: {type: object}}}}
        '304': *same
        4XX: *problem

  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Whether the server is alive
      responses:
        '200': {description: It is., content: {text/plain: *plain}}
        4XX: *problem

  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Whether the server wants requests
      responses:
        '200': {description: It does., content: {text/plain: *plain}}
        4XX: *problem
        '503': *busy

  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Metrics for Prometheus
      responses:
        '200': {description: The text exposition format., content: {text/plain: *plain}}
        4XX: *problem

components:
  parameters:
    algo:
      name: algo
      in: query
      description: The algorithm that carves the passages.
      schema: &algo_type {type: string, enum: [backtracker, binary-tree, sidewinder, aldous-broder, wilson,
        hunt-and-kill, kruskal, prim, growing-tree, eller, division], default: backtracker}
    w:
      name: w
      in: query
      description: 'Width in cells. Also `width`. Not for a polar maze. Default: 20.'
      schema: &w_type {type: integer, minimum: 1, maximum: 268435456}
      example: 25
    h:
      name: h
      in: query
      description: Height in cells; the same as the width unless given. Also `height`. Not for a polar maze.
      schema: &h_type {type: integer, minimum: 1, maximum: 2147483647}
      example: 8
    seed:
      name: seed
      in: query
      description: Any text. The same recipe and seed always give the same maze.
      schema: {type: string, maxLength: 128}
      example: '2026-12-25'
    shape:
      name: shape
      in: query
      description: The shape of the cells.
      schema: &shape_type {type: string, enum: [square, hex, triangle, upsilon, polar, cube,
          voronoi, penrose, cairo, rhombille, snub-square], default: square}
    rings:
      name: rings
      in: query
      description: 'Rings of a polar maze, the centre included. For `shape` polar. Default: 10.'
      schema: &rings_type {type: integer, minimum: 1, maximum: 2900}
      example: 6
    levels:
      name: levels
      in: query
      description: Levels, joined by stairs.
      schema: {type: integer, minimum: 1, maximum: 268435456, default: 1}
      example: 2
    wrap:
      name: wrap
      in: query
      description: 'Joins opposite edges, into a cylinder or a torus; with a twist, into a Möbius band or a Klein bottle.
        Not for a polar maze or a cube, and a twist needs squares. Default: none.'
      schema: &wrap_type {type: string, enum: [none, x, y, both, mobius, klein]}
    mask:
      name: mask
      in: query
      description: An outline's name, or rows joined by / in which . is a cell and x a hole. The outlines are
        circle, heart, diamond, triangle, hexagon, 42, cave.
      schema: {type: string, maxLength: 1048576}
      example: heart
    text:
      name: text
      in: query
      description: Letters to cut out of the maze.
      schema: &text_type {type: string, maxLength: 1024}
      example: HI
    invert:
      name: invert
      in: query
      description: 'Swaps the cells and the holes of the mask or text. It needs `mask` or `text`. Default:
        false.'
      schema: &invert_type {type: boolean}
    connect:
      name: connect
      in: query
      description: 'Joins the separate regions of a mask, text or route into one, by the shortest bridges.
        Default: false.'
      schema: &connect_type {type: boolean}
    aspect:
      name: aspect
      in: query
      description: 'Keeps the proportions of a mask as drawn, whatever the shape of the cells. Default: false.'
      schema: &aspect_type {type: boolean}
    route:
      name: route
      in: query
      description: A picture for the solution to draw. It takes any value of `mask`, or `text` for the letters of
        that parameter. For `shape` square.
      schema: {type: string, maxLength: 1048576}
      example: heart
    unicursal:
      name: unicursal
      in: query
      description: 'A labyrinth, which is one path through every cell. For `shape` square, with `w` and `h` even.
        Default: false.'
      schema: &unicursal_type {type: boolean}
    stairs:
      name: stairs
      in: query
      description: 'How readily a stair is taken while the level offers a way; above 0. For `algo`
        backtracker, binary-tree, sidewinder, hunt-and-kill, kruskal, prim, growing-tree, eller, division. It
        needs `levels`. Default: 0.1.'
      schema: &stairs_type {type: number, minimum: 0, maximum: 1}
    weave:
      name: weave
      in: query
      description: 'How densely passages cross over and under each other. For `algo` backtracker,
        hunt-and-kill, kruskal, growing-tree. For `shape` square. Default: 0.'
      schema: &weave_type {type: number, minimum: 0, maximum: 1}
    crossings:
      name: crossings
      in: query
      description: Places where passages must cross, as x,y;x,y. For `algo` kruskal. For `shape` square.
      schema: {type: string, pattern: '^\d+,\d+(,\d+)?(;\d+,\d+(,\d+)?)*$'}
      example: '3,2;5,4'
    corner:
      name: corner
      in: query
      description: 'Where the long corridors lie. For `algo` binary-tree, sidewinder. Default: se.'
      schema: &corner_type {type: string, enum: [se, ne, nw, sw]}
    bias:
      name: bias
      in: query
      description: 'The chance of carving sideways, or round the rings. For `algo` backtracker, binary-tree, sidewinder,
        hunt-and-kill, kruskal, growing-tree, eller. Default: 0.5.'
      schema: &bias_type {type: number, minimum: 0, maximum: 1}
    straight:
      name: straight
      in: query
      description: 'The chance that a passage keeps its direction where it can. For `algo` backtracker, hunt-and-kill,
        growing-tree. Default: 0.'
      schema: &straight_type {type: number, minimum: 0, maximum: 1}
    pick:
      name: pick
      in: query
      description: 'Which cell the tree grows from: one rule, or several with weights. The rules are newest,
        oldest, middle, random, cheapest. For `algo` growing-tree. Default: newest:1,random:1.'
      schema: &pick_type {type: string, maxLength: 1024}
      example: 'newest:3,random:1'
    rooms:
      name: rooms
      in: query
      description: How many rooms to place, or their boxes as x,y,w,h;x,y,w,h.
      schema: {type: [integer, string], minimum: 0}
      example: 3
    center:
      name: center
      in: query
      description: A room in the middle that holds the finish, this many cells or rings across.
      schema: {type: integer, minimum: 0, maximum: 268435456, default: 0}
      example: 2
    symmetry:
      name: symmetry
      in: query
      description: 'Mirrors the walls left to right (x), top to bottom (y) or both, or gives them a half turn. Default: none.'
      schema: &symmetry_type {type: string, enum: [none, x, 'y', both, rotate]}
    erode:
      name: erode
      in: query
      description: The chance that each remaining wall opens, never round a door.
      schema: {type: number, minimum: 0, maximum: 1, default: 0}
      example: 0.2
    spawns:
      name: spawns
      in: query
      description: Places for monsters, spread over the rooms and away from the start.
      schema: {type: integer, minimum: 0, maximum: 268435456, default: 0}
      example: 3
    room_size:
      name: room_size
      in: query
      description: With `rooms`, their sides, such as 3..7. Else, for `algo` division, an area no larger than this both ways may stay open.
      schema: &room_size_type {type: [integer, string], minimum: 1, maximum: 2147483647, pattern: '^\d+(\.\.\d+)?$'}
      example: 4
    room_rate:
      name: room_rate
      in: query
      description: 'The chance that such an area stays open. For `algo` division. It needs `room_size`.
        Default: 1.'
      schema: &room_rate_type {type: number, minimum: 0, maximum: 1}
    corridor:
      name: corridor
      in: query
      description: 'An area this narrow either way is not divided. For `algo` division. Default: 1.'
      schema: &corridor_type {type: integer, minimum: 1, maximum: 2147483647}
      example: 2
    difficulty:
      name: difficulty
      in: query
      description: >-
        From 0 to 100: the percentile of the finished level's score among those of its recipe. Or easy, medium or
        hard, which rank the maze before it is changed. In a batch or a book it may be a range, such as 0..100.
      schema: {type: string, pattern: '^(\d+(\.\.\d+)?|(easy|medium|hard)(\.\.(easy|medium|hard))?)$'}
      example: '80'
    par:
      name: par
      in: query
      description: >-
        The fewest moves that finish the level, keys included: a number or a range. The maze is rerouted until it
        fits. Out of reach is a 400 with the nearest reached.
      schema: {type: string, pattern: '^\d+(\.\.\d+)?$'}
      example: 60..70
    trace:
      name: trace
      in: query
      description: Adds the walls that the algorithm toggled, in order.
      schema: {type: boolean, default: false}
    ends:
      name: ends
      in: query
      description: 'How the start and the finish are chosen. Default: corners, or with `rooms`, rooms.'
      schema: &ends_type {type: string, enum: [corners, longest, rooms, rim, random]}
    start:
      name: start
      in: query
      description: The start, as x,y or x,y,z, or by name.
      style: form
      explode: false
      schema: &start_type
        anyOf:
          - {type: array, minItems: 2, maxItems: 3, items: {type: integer, minimum: 0}}
          - {type: string, enum: [top, bottom, left, right, center]}
      example: [0, 0]
    finish:
      name: finish
      in: query
      description: The finish, as x,y or x,y,z, or by name. Also `end`.
      style: form
      explode: false
      schema: &finish_type
        anyOf:
          - {type: array, minItems: 2, maxItems: 3, items: {type: integer, minimum: 0}}
          - {type: string, enum: [top, bottom, left, right, center]}
      example: [1, 1]
    directed:
      name: directed
      in: query
      description: Makes the passages one-way.
      schema: &directed_type {type: string, enum: [to-root, from-root, two-pass]}
    root:
      name: root
      in: query
      description: The cell that one-way passages lead to or from. It needs `directed`.
      style: form
      explode: false
      schema: &root_type {type: array, minItems: 2, maxItems: 3, items: {type: integer, minimum: 0}}
      example: [1, 0]
    algo2:
      name: algo2
      in: query
      description: The algorithm of the second pass. For `directed` two-pass.
      schema: &algo2_type {type: string, enum: [backtracker, binary-tree, sidewinder, aldous-broder, wilson,
        hunt-and-kill, kruskal, prim, growing-tree, eller, division]}
    braid:
      name: braid
      in: query
      description: 'The chance that each dead end is linked to a neighbour, making a loop. Default: 0.'
      schema: &braid_type {type: number, minimum: 0, maximum: 1}
    cull:
      name: cull
      in: query
      description: 'The chance that each dead end is removed, once for each pass: 0.6,0.6. `all` leaves none.'
      style: form
      explode: false
      schema: &cull_type
        anyOf:
          - {type: array, minItems: 1, items: {type: number, minimum: 0, maximum: 1}}
          - {type: string, enum: [all]}
      example: [0.6, 0.6]
    oneway:
      name: oneway
      in: query
      description: The chance that each two-way passage becomes one-way.
      schema: {type: number, minimum: 0, maximum: 1, default: 0}
    solvable:
      name: solvable
      in: query
      description: 'Keeps a way to the finish open when passages become one-way. It needs `oneway`. Default:
        true.'
      schema: &solvable_type {type: boolean}
    keys:
      name: keys
      in: query
      description: Locked doors on the way to the finish, each with a key before it.
      schema: &keys_type {type: integer, minimum: 0, maximum: 268435456, default: 0}
      example: 2
    treasures:
      name: treasures
      in: query
      description: Treasures, placed in rooms or dead ends first.
      schema: &treasures_type {type: integer, minimum: 0, maximum: 268435456, default: 0}
      example: 3
    cx:
      name: cx
      in: query
      description: Which chunk, counting to the east.
      schema: {type: integer, minimum: -2147483648, maximum: 2147483647, default: 0}
      example: -3
    cy:
      name: cy
      in: query
      description: Which chunk, counting to the south.
      schema: {type: integer, minimum: -2147483648, maximum: 2147483647, default: 0}
      example: 7
    doors:
      name: doors
      in: query
      description: The chance of a further opening on each side that two chunks share.
      schema: {type: number, minimum: 0, maximum: 1, default: 0}
    solver:
      name: solver
      in: query
      description: How the solution is found.
      schema: {type: string, enum: [bfs, astar, dead-end-fill, tremaux, wall-follower, random-walk], default:
        bfs}
    hand:
      name: hand
      in: query
      description: 'The hand that stays on the wall. For `solver` wall-follower. Default: left.'
      schema: &hand_type {type: string, enum: [left, right]}
    max_steps:
      name: max_steps
      in: query
      description: 'Steps after which a walking solver gives up. For `solver` tremaux, wall-follower,
        random-walk. Default: 1000000.'
      schema: &max_steps_type {type: integer, minimum: 1, maximum: 100000000}
      example: 5000
    from:
      name: from
      in: query
      description: Where the player stands, if not at the start. It does not change the maze.
      style: form
      explode: false
      schema: *start_type
    held:
      name: held
      in: query
      description: The ids of the keys that the player holds already.
      style: form
      explode: false
      schema: &held_type {type: array, items: {type: integer, minimum: 0, maximum: 2147483647}}
    moves:
      name: moves
      in: query
      required: true
      description: "A player's moves: directions with commas, or the letters NESW."
      schema: {type: string, maxLength: 268435456}
      example: EES
    locks:
      name: locks
      in: query
      description: "Whether a solution must fetch each door's key before it goes through. Default: true."
      schema: &locks_type {type: boolean}
    fmt:
      name: fmt
      in: query
      description: The format of the reply. Without it, the Accept header decides.
      schema: &fmt_type {type: string, enum: [json, forest, rooms, tiles, tmj, tmx, png, svg, pdf, geometry,
        ascii, unicode, compact, nethack-room, nethack-corridor, blocks, digits, hex42, walls, dxf, stl, glb]}
    show:
      name: show
      in: query
      description: What to add to the maze, parted by commas.
      style: form
      explode: false
      schema: &show_type {type: array, items: {type: string, enum: [solution, distances, dead-ends, ends,
        items, root, arrows, searched, route]}}
      example: [solution, ends]
    openings:
      name: openings
      in: query
      description: Opens the outer wall at the start and the finish; pictures do unless told not to.
      schema: &openings_type {type: boolean}
    cells:
      name: cells
      in: query
      description: 'Whether a cell in JSON is a list of directions or an integer. For `fmt` json. Default:
        names.'
      schema: &cells_type {type: string, enum: [names, bits]}
    wall_tiles:
      name: wall_tiles
      in: query
      description: 'The thickness of a wall, in tiles. For `fmt` tiles, tmj, tmx, blocks. Default: 1.'
      schema: &wall_tiles_type {type: integer, minimum: 1, maximum: 64}
      example: 2
    path_tiles:
      name: path_tiles
      in: query
      description: 'The width of a passage, in tiles. For `fmt` tiles, tmj, tmx, blocks. Default: 1.'
      schema: &path_tiles_type {type: integer, minimum: 1, maximum: 64}
      example: 3
    autotile:
      name: autotile
      in: query
      description: 'Uses the dungeon tileset, whose walls join up, with a floor beneath and a tile for each item. For `fmt`
        tmj, tmx. Default: false.'
      schema: &autotile_type {type: boolean}
    tile_size:
      name: tile_size
      in: query
      description: 'The side of a tile, in pixels. For `fmt` tmj, tmx. Default: 16.'
      schema: &tile_size_type {type: integer, minimum: 8, maximum: 128}
      example: 32
    style:
      name: style
      in: query
      description: 'How the maze is drawn: as lines, or inset if it weaves, unless given. For `fmt` png, svg,
        pdf, geometry, walls, dxf, stl, glb.'
      schema: &style_type {type: string, enum: [lines, inset, bore, centerline, outline]}
    cell:
      name: cell
      in: query
      description: 'A cell''s size, in pixels or as a length such as 8mm. Unless given, it shrinks to fit the limits. For `fmt` png, svg,
        pdf, geometry, walls, dxf, stl, glb. Default: 20.'
      schema: &cell_type {type: [integer, string], minimum: 2, maximum: 32767}
      example: 16
    wall:
      name: wall
      in: query
      description: 'A wall''s thickness, in pixels or as a length. For `fmt` png, svg, pdf, geometry, walls, dxf, stl, glb. Default: 2.'
      schema: &wall_type {type: [integer, string], minimum: 1, maximum: 32767}
      example: 3
    margin:
      name: margin
      in: query
      description: 'The space round the maze, in pixels or as a length. For `fmt` png, svg, pdf, geometry, walls, dxf, stl, glb. Default: 10.'
      schema: &margin_type {type: [integer, string], minimum: 0, maximum: 32767}
      example: 4
    inset:
      name: inset
      in: query
      description: How far the walls stand in from a cell's edges, in pixels or as a length. For `fmt` png, svg, pdf,
        geometry.
      schema: &inset_type {type: [integer, string], minimum: 1, maximum: 32767}
      example: 3
    dpi:
      name: dpi
      in: query
      description: 'The pixels in an inch, where a picture has a true size. Default: 300.'
      schema: &dpi_type {type: integer, minimum: 10, maximum: 4800}
      example: 150
    fg:
      name: fg
      in: query
      description: 'The colour of the walls: hex, a CSS name or transparent. For `fmt` png, svg, pdf,
        geometry. Default: black.'
      schema: &fg_type {type: string}
      example: navy
    bg:
      name: bg
      in: query
      description: 'The colour of the background. For `fmt` png, svg, pdf, geometry, walls, dxf, stl, glb. Default: white.'
      schema: &bg_type {type: string}
      example: fffbe6
    path_color:
      name: path_color
      in: query
      description: The colour of the solution. For `fmt` png, svg, pdf, geometry, walls, dxf, stl, glb.
      schema: &path_color_type {type: string}
      example: '#d33'
    hole_color:
      name: hole_color
      in: query
      description: 'The colour of the holes that the maze encloses: that of the walls, unless given.'
      schema: &hole_color_type {type: string}
      example: gold
    start_label:
      name: start_label
      in: query
      description: 'Words at the start. They bring `show=arrows` with them.'
      schema: &start_label_type {type: string, maxLength: 200}
      example: Start
    finish_label:
      name: finish_label
      in: query
      description: 'Words at the finish. They bring `show=arrows` with them.'
      schema: &finish_label_type {type: string, maxLength: 200}
      example: Finish
    title:
      name: title
      in: query
      description: A caption. For `fmt` png, svg, pdf, geometry, walls, dxf, stl, glb.
      schema: &title_type {type: string, maxLength: 200}
      example: 'Maze of the day'
    page:
      name: page
      in: query
      description: 'The paper of a PDF: a name, or a size such as 6x9in or 210x297mm. For `fmt` pdf. Default: a4.'
      schema: &page_type {type: string, anyOf: [{enum: [a4, letter, a5, a3, legal]}, {pattern: '[xX×]'}]}
      example: 6x9in
    landscape:
      name: landscape
      in: query
      description: 'Turns the paper. For `fmt` pdf.'
      schema: &landscape_type {type: boolean}
    wall_height:
      name: wall_height
      in: query
      description: 'How high the walls of a solid stand above its floor, as a length. For `fmt` stl, glb. Default: 8mm.'
      schema: &wall_height_type {type: string}
      example: 12mm
    floor_height:
      name: floor_height
      in: query
      description: 'The thickness of the floor of a solid, as a length. For `fmt` stl, glb. Default: 2mm.'
      schema: &floor_height_type {type: string}
      example: 3mm
    page_margin:
      name: page_margin
      in: query
      description: 'The blank edge of a page, as a length in mm, cm, in or pt. For `fmt` pdf. Default: 15mm.'
      schema: &page_margin_type {type: string}
      example: 0.5in
    gutter:
      name: gutter
      in: query
      description: 'A length that is added to the margin at the binding: left on odd pages, right on even ones. Default: 0mm.'
      schema: &gutter_type {type: string}
      example: 10mm
    footer:
      name: footer
      in: query
      description: 'What the foot of a page bears: the seed and the page''s number, the number alone, or nothing. Default: seed.'
      schema: &footer_type {type: string, enum: [seed, page, none]}
    note:
      name: note
      in: query
      description: A line under the title of a page, a book or a section, such as the rules. For `fmt` pdf.
      schema: &note_type {type: string, maxLength: 200}
      example: Help the mouse to the cheese.
    per_page:
      name: per_page
      in: query
      description: 'The mazes on a page: 1, 2, 4, 6 or 9. Default: 1.'
      schema: {type: integer, minimum: 1, maximum: 9}
      example: 2
    answers_per_page:
      name: answers_per_page
      in: query
      description: 'The answers on a page: 1, 2, 4, 6 or 9. Unless given, as many as `per_page`.'
      schema: {type: integer, minimum: 1, maximum: 9}
      example: 4
    title_page:
      name: title_page
      in: query
      description: 'Gives the title a page of its own, and then the contents. A book with sections does unless told not to.'
      schema: {type: boolean}
    preview:
      name: preview
      in: query
      description: 'Gives this one page of the book, as a PNG at `dpi`.'
      schema: {type: integer, minimum: 1, maximum: 2147483647}
    in:
      name: in
      in: query
      description: The format of the body. Without it, the content decides.
      schema: {type: string, enum: [png, micromouse, cells, literal, json, forest, rooms, tmj, tmx, movingai, hex42, compact,
        nethack-room, ascii, unicode, digits, nethack-corridor, blocks, tiles]}
    body_kind:
      name: in
      in: query
      description: What the body holds. Without it, the content decides.
      schema: {type: string, enum: [mask, params, config, route]}
    origin:
      name: origin
      in: query
      description: What the positions in a 42 file count from.
      schema: {type: integer, minimum: 0, maximum: 1}
    legend:
      name: legend
      in: query
      description: What a tile map's symbols mean, in whole or in part, as in `wall:0,floor:1,start:o,finish:*`.
      schema: {type: string, maxLength: 1024}
    start_pixel:
      name: start_pixel
      in: query
      description: The start in a posted picture, as x,y from the top left.
      style: form
      explode: false
      schema: *root_type
    finish_pixel:
      name: finish_pixel
      in: query
      description: The finish in a posted picture, as x,y from the top left.
      style: form
      explode: false
      schema: *root_type
    braid_rate:
      name: rate
      in: query
      description: The chance that each dead end is linked to a neighbour.
      schema: {type: number, minimum: 0, maximum: 1, default: 1}
    cull_rate:
      name: rate
      in: query
      description: 'The chance that each dead end is removed, once for each pass. Default: 1.'
      style: form
      explode: false
      schema: {type: array, minItems: 1, items: {type: number, minimum: 0, maximum: 1}}
      example: [0.5]
    op:
      name: op
      in: query
      required: true
      description: How the passages are combined.
      schema: {type: string, enum: [join, meet, difference, complement]}
    algo_in_series:
      name: algo
      in: query
      description: The algorithm, or several with commas, which take turns.
      schema:
        anyOf: [*algo_type, {type: string, pattern: ','}]
      example: prim,wilson
    w_in_series:
      name: w
      in: query
      description: Width in cells, or a range that is climbed from the first maze to the last.
      schema:
        anyOf: [*w_type, {type: string, pattern: '^\d+\.\.\d+$'}]
      example: 5..8
    h_in_series:
      name: h
      in: query
      description: Height in cells, or a range that is climbed from the first maze to the last.
      schema:
        anyOf: [*h_type, {type: string, pattern: '^\d+\.\.\d+$'}]
      example: 5..8
    shape_in_series:
      name: shape
      in: query
      description: The shape, or several with commas, which take turns.
      schema:
        anyOf: [*shape_type, {type: string, pattern: ','}]
      example: square,hex
    rings_in_series:
      name: rings
      in: query
      description: Rings of a polar maze, or a range that is climbed from the first maze to the last.
      schema:
        anyOf: [*rings_type, {type: string, pattern: '^\d+\.\.\d+$'}]
      example: 5..8
    keys_in_series:
      name: keys
      in: query
      description: Locked doors with keys, or a range that is climbed from the first maze to the last.
      schema:
        anyOf: [*keys_type, {type: string, pattern: '^\d+\.\.\d+$'}]
      example: 0..1
    treasures_in_series:
      name: treasures
      in: query
      description: Treasures, or a range that is climbed from the first maze to the last.
      schema:
        anyOf: [*treasures_type, {type: string, pattern: '^\d+\.\.\d+$'}]
      example: 0..2
    count:
      name: count
      in: query
      description: How many mazes, no two alike.
      schema: {type: integer, minimum: 1, maximum: 2147483647, default: 10}
      example: 4
    answers:
      name: answers
      in: query
      description: Adds the solutions at the back.
      schema: {type: boolean, default: true}
    world_seed:
      name: seed
      in: query
      required: true
      description: Any text. It names the world that the chunk is a piece of.
      schema: {type: string, maxLength: 128}
      example: earth
    stream_algo:
      name: algo
      in: query
      description: The algorithm that carves the rows.
      schema: {type: string, enum: [eller, sidewinder], default: eller}
    stream_fmt:
      name: fmt
      in: query
      description: The format of the reply. Without it, the Accept header decides.
      schema: {type: string, enum: [json, ascii]}
    batch_fmt:
      name: fmt
      in: query
      description: The format of each maze.
      schema: {type: string, enum: [json, forest, rooms, tiles, tmj, geometry, walls]}
    book_fmt:
      name: fmt
      in: query
      description: The format of the book.
      schema: {type: string, enum: [pdf]}

  requestBodies:
    Maze:
      required: true
      description: >-
        A maze in any format that can be read: JSON, wall art, a tile map, a 42 output file or a PNG. Its kind
        is told from its content, whatever the Content-Type, unless `in` names it.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/PostedMaze'}
          example: {grid: [[[east, south], [west]], [[north, east], [west]]]}
        text/plain:
          schema: {type: string}
          example: "+---+---+\n| S     |\n+   +---+\n|     E |\n+---+---+\n"
        image/png: *png
        multipart/form-data: *upload

  headers:
    ETag:
      description: On a seeded GET. It covers the recipe, the format, the encoding and the build.
      schema: {type: string}
    CacheControl:
      description: Public for a seeded GET, and otherwise no-store.
      schema: {type: string}
    MazeSeed:
      description: The seed that was given or picked, percent-encoded. A posted maze may need none.
      schema: {type: string}
    MazeWarning:
      description: The maze's warnings, if it has any, percent-encoded.
      schema: {type: string}
    ServerTiming:
      description: Milliseconds in those of `read`, `gen`, `solve` and `write` that took place.
      schema: {type: string}
      example: gen;dur=0.012, write;dur=0.004

  responses:
    Maze:
      description: >-
        The maze in the format that was asked for. A 42 config's OUTPUT_FILE comes back as the filename in
        Content-Disposition.
      headers: *headers
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Document'}
          example:
            version: 1
            shape: square
            width: 2
            height: 2
            levels: 1
            wrap: none
            directed: false
            start: [0, 0]
            finish: [1, 1]
            grid: [[[east, south], [west]], [[north, east], [west]]]
        image/png: *png
        image/svg+xml: *plain
        image/vnd.dxf: *plain
        model/stl: &stl
          schema: {type: string, contentMediaType: model/stl}
        model/gltf-binary: &glb
          schema: {type: string, contentMediaType: model/gltf-binary}
        application/pdf: *pdf
        application/xml: *plain
        text/plain: *plain
    Solution:
      description: The solution, or the maze with the solution on it.
      headers: *headers
      content:
        application/json:
          schema:
            anyOf: [{$ref: '#/components/schemas/Solution'}, {$ref: '#/components/schemas/Document'}]
          example:
            solver: bfs
            start: [0, 0]
            finish: [1, 1]
            solved: true
            length: 2
            path: [[0, 0], [0, 1], [1, 1]]
            moves: [south, east]
            visited: 4
        image/png: *png
        image/svg+xml: *plain
        image/vnd.dxf: *plain
        model/stl: *stl
        model/gltf-binary: *glb
        application/pdf: *pdf
        text/plain: *plain
    Analysis:
      description: The measures, or the maze with its longest path on it.
      headers: *headers
      content:
        application/json:
          schema:
            anyOf: [{$ref: '#/components/schemas/Analysis'}, {$ref: '#/components/schemas/Document'}]
        image/png: *png
        image/svg+xml: *plain
        image/vnd.dxf: *plain
        model/stl: *stl
        model/gltf-binary: *glb
        application/pdf: *pdf
        text/plain: *plain
    NotModified:
      description: The tag in If-None-Match is current. No work was done.
    BadRequest:
      description: A parameter is unknown, malformed or out of range, or the request is over a limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: about:blank
            title: Bad Request
            status: 400
            detail: There is no parameter "widht". Did you mean width?
            param: widht
    NotFound:
      description: There is no such thing here.
      content: *problem_content
    TooLarge:
      description: The body, or the maze in it, is over a limit.
      content: *problem_content
    Unprocessable:
      description: The body cannot be read or contradicts itself, or the work needs more than the time limit.
      content: *problem_content
    Unavailable:
      description: The queue or the memory budget is full, the machine is too busy, or the server is stopping.
      headers:
        Retry-After: {description: Seconds to wait., schema: {type: integer}}
      content: *problem_content
    Problem:
      description: Another refusal, such as of a wrong method, an encoded body, a slow caller or a URL that is too long.
      content: *problem_content

  schemas:
    Parameters:
      description: The query's parameters as an object. A mask may be a list of rows, and crossings a list of positions.
      type: object
      properties: # Without their defaults, which some generators of clients take to mean required.
        algo: {type: string, enum: [backtracker, binary-tree, sidewinder, aldous-broder, wilson,
          hunt-and-kill, kruskal, prim, growing-tree, eller, division]}
        w: *w_type
        h: *h_type
        seed: {type: [string, number], description: 42 means "42".}
        shape: {type: string, enum: [square, hex, triangle, upsilon, polar, cube,
          voronoi, penrose, cairo, rhombille, snub-square]}
        polygons: {$ref: '#/components/schemas/Polygons'}
        rings: *rings_type
        levels: {type: integer, minimum: 1, maximum: 268435456}
        wrap: *wrap_type
        mask: {type: [string, array], items: {type: string}}
        text: *text_type
        invert: *invert_type
        connect: *connect_type
        aspect: *aspect_type
        route: {type: [string, array], items: {type: string}}
        unicursal: *unicursal_type
        stairs: *stairs_type
        weave: *weave_type
        crossings: {type: [string, array], items: {$ref: '#/components/schemas/Position'}}
        corner: *corner_type
        bias: *bias_type
        straight: *straight_type
        pick: *pick_type
        rooms: {type: [integer, string, array], items: {type: array, minItems: 4, maxItems: 5, items: {type: integer}}}
        center: {type: integer, minimum: 0, maximum: 268435456}
        symmetry: *symmetry_type
        erode: {type: number, minimum: 0, maximum: 1}
        spawns: {type: integer, minimum: 0, maximum: 268435456}
        room_size: *room_size_type
        room_rate: *room_rate_type
        corridor: *corridor_type
        difficulty: {type: [string, integer]}
        par: {type: [string, integer]}
        trace: {type: boolean}
        ends: *ends_type
        start: *start_type
        finish: *finish_type
        directed: *directed_type
        root: *root_type
        algo2: *algo2_type
        braid: *braid_type
        cull: *cull_type
        oneway: {type: number, minimum: 0, maximum: 1}
        solvable: *solvable_type
        keys: {type: integer, minimum: 0, maximum: 268435456}
        treasures: {type: integer, minimum: 0, maximum: 268435456}
        solver: {type: string, enum: [bfs, astar, dead-end-fill, tremaux, wall-follower, random-walk]}
        hand: *hand_type
        max_steps: *max_steps_type
        from: *start_type
        held: *held_type
        locks: *locks_type
        fmt: *fmt_type
        show: *show_type
        openings: *openings_type
        cells: *cells_type
        wall_tiles: *wall_tiles_type
        path_tiles: *path_tiles_type
        autotile: *autotile_type
        tile_size: *tile_size_type
        style: *style_type
        cell: *cell_type
        wall: *wall_type
        margin: *margin_type
        inset: *inset_type
        dpi: *dpi_type
        hole_color: *hole_color_type
        start_label: *start_label_type
        finish_label: *finish_label_type
        fg: *fg_type
        bg: *bg_type
        path_color: *path_color_type
        title: *title_type
        page: *page_type
        landscape: *landscape_type
        wall_height: *wall_height_type
        floor_height: *floor_height_type
        page_margin: *page_margin_type
        gutter: *gutter_type
        footer: *footer_type
        note: *note_type
    Upload:
      description: A file under any name. Other fields are parameters, which the query overrides.
      type: object
      properties:
        file: {type: string, contentMediaType: application/octet-stream}
      additionalProperties: {type: string}

    Position:
      description: >-
        [x, y] from 0, with x to the east and y to the south; [x, y, z] where there are levels. On a polar
        grid y is the ring and x counts clockwise.
      type: array
      minItems: 2
      maxItems: 3
      items: &count {type: integer, minimum: 0}
    Positions:
      type: array
      items: &position {$ref: '#/components/schemas/Position'}
    Pairs:
      type: array
      items: {type: array, minItems: 2, maxItems: 2, items: *position}
    Direction:
      description: A side of a cell, a stair, or the mark of a tunnel that runs beneath the cell.
      type: string
      enum: [north, east, south, west, northeast, southeast, southwest, northwest, inward, clockwise,
        counter-clockwise, outward-0, outward-1, outward-2, outward-3, outward-4, outward-5, up, down,
        side-0, side-1, side-2, side-3, side-4, side-5, side-6, side-7, side-8, under-ns, under-ew]
    Cell:
      description: The directions in which one may leave it; an integer with `cells=bits`; null for a hole.
      oneOf:
        - {type: array, items: &direction {$ref: '#/components/schemas/Direction'}}
        - *count
        - {type: 'null'}
    Row:
      type: array
      items: {$ref: '#/components/schemas/Cell'}
    Grid:
      description: The cell is grid[y][x], or grid[z][y][x] where there are levels.
      anyOf:
        - &rows {type: array, items: {$ref: '#/components/schemas/Row'}}
        - {type: array, items: *rows}
    Distances:
      description: Moves from the start, shaped like the grid; null where there is no way.
      anyOf:
        - &distance_rows {type: array, items: {type: array, items: &count_or_null {type: [integer, 'null'], minimum: 0}}}
        - {type: array, items: *distance_rows}
    Areas:
      description: The rooms. Their doorways follow from the passages, so a reader passes over them.
      type: array
      items:
        type: object
        required: [id, role, box, doorways]
        properties:
          id: {type: integer, minimum: 0}
          role: {type: string, description: '`start`, `finish`, `room` or a mask''s letter.'}
          box: {type: array, minItems: 4, maxItems: 4, items: {type: integer, minimum: 0}, description: 'x, y, width and height.'}
          level: {type: integer, minimum: 0}
          sealed: {type: boolean, description: No change opens another doorway.}
          doorways: {type: array, items: {type: array, minItems: 2, maxItems: 2, items: *position}, description: 'Each is inside, then outside.'}
          cells: {type: array, items: *position, description: Where it is not a full box.}
    Items:
      type: array
      items:
        type: object
        required: [type, id, at]
        properties:
          type: {type: string, enum: [key, door, treasure, spawn]}
          id: {type: integer, minimum: 0, description: Key i opens door i.}
          at: *position
          color: {type: string, description: In geometry alone.}
    Trace:
      description: Each step toggles the wall between two cells, in the order that the algorithm did.
      type: object
      required: [from, steps]
      properties:
        from: {type: string, enum: [closed, open]}
        steps: {$ref: '#/components/schemas/Pairs'}

    Origin:
      type: object
      properties:
        algo: &string {type: string}
        seed: *string
        url: {type: string, description: Repeats the maze. Absent when the maze or its mask came in a body.}
        chunk: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
        read: &reading {$ref: '#/components/schemas/Reading'}
        warnings: &strings {type: array, items: *string}
    Reading:
      type: object
      description: How a posted file was understood.
      required: [as, ends]
      properties:
        as: {type: string, description: 'The format, by a name that `in` takes; or `pixels`, for a picture with no grid.'}
        ends:
          type: string
          enum: [given, marks, gaps, middle, guessed]
          description: Where the start and the finish came from. If they differ, the later in this list.
        legend:
          type: object
          description: The chief symbol for each part of a tile map.
          properties: {wall: *string, floor: *string, start: *string, finish: *string}
        b:
          description: From `/combine`, the same for the file `b`. The other members are about `a`, whose ends the result has.
          $ref: '#/components/schemas/Reading'
    Polygons:
      description: Cells as lists of corners, with y running down. Two that share a whole side are neighbours.
      type: array
      minItems: 1
      items:
        type: array
        minItems: 3
        items: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
    Head:
      allOf: [&origin_fields {$ref: '#/components/schemas/Origin'}]
      type: object
      required: [version, shape, width, height, levels, wrap, directed]
      properties:
        version: &version {type: integer, enum: [1, 2]}
        shape: &shape_name {type: string, enum: [square, hex, triangle, upsilon, polar, cube,
          voronoi, penrose, cairo, rhombille, snub-square, custom]}
        width: *count
        height: *count
        levels: *count
        polygons: {$ref: '#/components/schemas/Polygons'}
        row_lengths: {type: array, items: *count, description: How many of the polygons each row has.}
        wrap: &wrap_name {type: string, enum: [none, x, y, both, mobius, klein]}
        directed: &boolean {type: boolean}
        root: *position
        items: &items {$ref: '#/components/schemas/Items'}
        areas: &areas {$ref: '#/components/schemas/Areas'}
        solution: &positions {$ref: '#/components/schemas/Positions'}
        distances: &distances {$ref: '#/components/schemas/Distances'}
        trace: &steps {$ref: '#/components/schemas/Trace'}
    GraphHead:
      allOf: [&head {$ref: '#/components/schemas/Head'}]
      type: object
      properties:
        openings:
          description: Gaps in the outer wall.
          type: array
          items: {type: object, required: [side, at], properties: {side: *direction, at: *position}}
        under_ns: *positions
        under_ew: *positions

    Document:
      description: A maze in the JSON format that `fmt` names.
      anyOf:
        - $ref: '#/components/schemas/Maze'
        - $ref: '#/components/schemas/Forest'
        - $ref: '#/components/schemas/Rooms'
        - $ref: '#/components/schemas/Tiles'
        - $ref: '#/components/schemas/TiledMap'
        - $ref: '#/components/schemas/Geometry'
        - $ref: '#/components/schemas/Walls'
    PostedMaze:
      description: A document that is no drawing, of which only the passages are required, or a bare grid.
      anyOf:
        - $ref: '#/components/schemas/Maze'
        - $ref: '#/components/schemas/Forest'
        - $ref: '#/components/schemas/Rooms'
        - $ref: '#/components/schemas/Tiles'
        - $ref: '#/components/schemas/TiledMap'
        - {type: object, required: [grid], properties: {grid: &grid {$ref: '#/components/schemas/Grid'}}}
        - {type: object, required: [edges], properties: {edges: &pairs {$ref: '#/components/schemas/Pairs'}}}
        - {type: object, required: [rooms], properties: {rooms: &rooms {type: array, items: {$ref: '#/components/schemas/Room'}}}}
        - *grid
    Maze:
      description: '`fmt=json`'
      allOf: [*head]
      type: object
      required: [start, finish, grid]
      properties:
        start: *position
        finish: *position
        bits: {type: object, additionalProperties: {type: integer}, description: 'With `cells=bits`, the bit of each direction.'}
        grid: *grid
    Forest:
      description: '`fmt=forest`. A directed maze has an edge for each way.'
      allOf: [&graph_head {$ref: '#/components/schemas/GraphHead'}]
      type: object
      required: [start, finish, nodes, edges]
      properties: {start: *position, finish: *position, nodes: *positions, edges: *pairs}
    Location:
      type: object
      required: [x, y, z]
      properties: {x: &integer {type: integer}, y: *integer, z: *integer}
    Room:
      type: object
      required: [x, y, z, exits]
      properties:
        x: *integer
        y: *integer
        z: *integer
        exits: {type: array, items: &location {$ref: '#/components/schemas/Location'}}
    Rooms:
      description: '`fmt=rooms`'
      allOf: [*graph_head]
      type: object
      required: [start, finish, rooms]
      properties: {start: *location, finish: *location, rooms: *rooms}
    Tiles:
      description: '`fmt=tiles`. Every size and position is in tiles, and 1 is a wall.'
      allOf: [*origin_fields]
      type: object
      required: [version, width, height, start, finish, tiles]
      properties:
        version: *version
        width: *count
        height: *count
        levels: *count
        wrap: *wrap_name
        start: *position
        finish: *position
        root: *position
        items: *items
        areas: *areas
        tiles:
          anyOf:
            - &tile_rows {type: array, items: {type: array, items: {type: integer, enum: [0, 1]}}}
            - {type: array, items: *tile_rows}
        stairs: *positions
        solution: *positions
    TiledMap:
      description: '`fmt=tmj`, in the JSON map format of the Tiled editor.'
      type: object
      required: [type, width, height, tilesets, layers]
      properties:
        type: {type: string, const: map}
        version: *string
        orientation: *string
        renderorder: *string
        infinite: *boolean
        tilewidth: *count
        tileheight: *count
        nextlayerid: *count
        nextobjectid: *count
        read: *reading
        width: *count
        height: *count
        tilesets: &objects {type: array, items: {type: object, additionalProperties: true}}
        layers: *objects
        properties: *objects
    Geometry:
      description: '`fmt=geometry`: where each cell lies in the picture with the same parameters, in pixels. Paths are SVG path data.'
      allOf: [*origin_fields]
      type: object
      required: [version, shape, width, height, cell, wall, directed, start, finish, levels, items, cells]
      properties:
        version: *version
        shape: *shape_name
        width: &number {type: number}
        height: *number
        cell: *number
        wall: *number
        directed: *boolean
        start: *position
        finish: *position
        root: *position
        levels:
          type: array
          items: {type: object, properties: {x: *number, y: *number, width: *number, height: *number}}
        items: *items
        areas: *areas
        solution: *positions
        trace: *steps
        cells: {type: array, items: {$ref: '#/components/schemas/CellGeometry'}}
    CellGeometry:
      type: object
      required: [at, center, radius, outline, sides, exits]
      properties:
        at: *position
        center: &point {type: array, minItems: 2, maxItems: 2, items: *number}
        radius: {type: number, description: Of the circle that fits inside.}
        outline: *string
        under: {type: string, enum: [ns, ew]}
        distance: *count_or_null
        sides:
          type: array
          items:
            type: object
            required: [direction, path, middle, across, wall]
            properties:
              direction: *direction
              path: *string
              middle: *point
              across: {oneOf: [*position, {type: 'null'}]}
              wall: *boolean
              seam: *boolean
        exits:
          type: array
          items:
            type: object
            required: [direction, to, path]
            properties: {direction: *direction, to: *position, path: *string, tunnel: *boolean, seam: *boolean, stairs: *boolean}
    Walls:
      description: '`fmt=walls`: each wall once, where the picture with the same parameters has it.'
      type: object
      required: [width, height, thickness, unit, walls]
      properties:
        width: *number
        height: *number
        thickness: {type: number, description: 0 where the lines are the closed contours of the walls.}
        unit: {type: string, enum: [px, mm]}
        walls: {type: array, items: {type: array, minItems: 2, items: *point}, description: Polylines.}

    Solution:
      allOf: [*origin_fields]
      type: object
      required: [solver, start, finish, solved, length, path, moves, visited]
      properties:
        solver: *string
        start: *position
        finish: *position
        solved: *boolean
        length: {type: [integer, 'null'], description: 'Moves, or pixels where `read.as` is `pixels`; null if no way was found.'}
        pixels:
          $ref: '#/components/schemas/Positions'
          description: For a posted picture, the way as a line down the middle of the passages, in the pixels of the upright original.
        path: *positions
        moves: {type: array, items: *direction}
        visited: {type: integer, description: Different cells that the solver looked at.}
        walk: {$ref: '#/components/schemas/Positions', description: Every position of a walking solver.}
        searched: {$ref: '#/components/schemas/Positions', description: 'With show=searched, the cells in the order taken.'}
        stopped: {type: string, description: Why a walking solver gave up.}
        distances: *distances
    Verdict:
      allOf: [*origin_fields]
      type: object
      required: [valid, finished, steps, at, held, treasures, par]
      properties:
        valid: {type: boolean, description: Every move was legal.}
        finished: {type: boolean, description: And the last one ended on the finish.}
        steps: {type: integer, description: The legal moves made.}
        at: *position
        held: {type: array, items: {type: integer}, description: The ids of the keys in hand.}
        treasures: {type: integer, description: Different treasures visited.}
        par: {type: [integer, 'null'], description: The fewest moves that finish; null if there is no way.}
        illegal:
          type: object
          required: [index, reason]
          properties: {index: {type: integer, description: 'Of the move, from 0.'}, reason: *string}
    Analysis:
      allOf: [*origin_fields]
      type: object
      required: [cells, passages, components, loops, perfect, dead_ends, junctions, start, finish, farthest,
        longest_path, solution_length, difficulty]
      properties:
        cells: *count
        passages: *count
        components: {type: integer, description: Parts that no passage joins to each other.}
        loops: *count
        perfect: {type: boolean, description: One component and no loop.}
        dead_ends: *positions
        junctions: {type: integer, description: Cells with three passages or more.}
        start: *position
        finish: *position
        farthest: {$ref: '#/components/schemas/Position', description: The cell farthest from the start.}
        longest_path:
          description: The longest of the shortest paths.
          type: object
          required: [length, path, exact]
          properties:
            length: *count
            path: *positions
            exact: {type: boolean, description: False where the length is only a lower bound.}
        solution_length: *count_or_null
        difficulty: *count
        distances: *distances

    SolverMessage:
      type: object
      required: [action, id]
      additionalProperties: true
      properties:
        action: {type: string, enum: [created, next, destroyed, error]}
        id: *string
        location: *location
        message: *string
    Race:
      type: object
      required: [seed, start, finish, shortest, results]
      properties:
        seed: *string
        start: *position
        finish: *position
        shortest: *count_or_null
        results:
          description: Those that solved it come first, by fewest steps.
          type: array
          items:
            type: object
            required: [solver, solved, steps, walk, error]
            properties:
              solver: *string
              solved: *boolean
              steps: *count
              walk: *positions
              error: {type: [string, 'null']}

    Entry:
      type: object
      required: [name, summary, aliases]
      properties: {name: *string, summary: *string, aliases: *strings}
    Catalog:
      type: object
      required: [version, arena, algorithms, shapes, formats, solvers, outlines, parameters, limits]
      properties:
        version: *string
        arena: {type: boolean, description: Whether the arena's routes are on.}
        algorithms:
          type: array
          items:
            allOf: &entry [{$ref: '#/components/schemas/Entry'}]
            properties: {options: *strings}
        shapes:
          type: array
          items:
            allOf: *entry
            properties: {directions: *strings, wraps: *boolean, wrap_needs_even_width: *boolean, wrap_needs_even_height: *boolean}
        formats:
          type: array
          items:
            allOf: *entry
            properties:
              media_type: *string
              extension: *string
              picture: *boolean
              holds:
                description: What it can express beyond one flat level of squares with two-way passages.
                type: array
                items: {type: string, enum: [shapes, levels, wrap, weave, one-way]}
              shows: {type: array, items: *string, description: The values of `show` that it does something with.}
        solvers:
          type: array
          items:
            allOf: *entry
            properties: {walks: *boolean, options: *strings}
        outlines: *strings
        parameters: {type: array, items: {$ref: '#/components/schemas/ParameterEntry'}}
        limits:
          type: object
          required: [max_cells, max_pixels, max_body, max_memory, max_batch, time_limit_ms]
          properties:
            {max_cells: *count, max_pixels: *count, max_body: *count, max_memory: *count, max_batch: *count, time_limit_ms: *count}
    ParameterEntry:
      allOf: *entry
      type: object
      required: [group, type, routes, posted, when, or_when, needs]
      properties:
        group: *string
        type: {type: string, enum: [integer, integers, number, numbers, boolean, choice, choices, text, color, length, position, positions, boxes, range]}
        minimum: *number
        maximum: *number
        max_bytes: *count
        units: {type: array, items: *string, description: "The units that it may have, as in 8mm."}
        choices: {type: array, items: *string, description: For a text they are only suggestions.}
        default: &default {type: [string, number, boolean]}
        default_with:
          description: Its default while a parameter named here is off its own.
          type: object
          additionalProperties: *default
        routes: *strings
        in_series: {type: string, enum: [range, list], description: What it may also be in a batch or a book.}
        posted: {type: boolean, description: Whether it can be given with a posted maze.}
        when:
          description: It applies only while every parameter named here has one of the values listed.
          type: object
          additionalProperties: *strings
        or_when:
          description: >-
            In place of `when`, it is enough that one parameter named here is off its default and has one of the
            values listed. An empty list stands for any value.
          type: object
          additionalProperties: *strings
        needs: {type: array, items: *string, description: It applies only while one of these is off its default.}

    Problem:
      description: RFC 9457.
      type: object
      required: [type, title, status, detail]
      properties:
        type: *string
        title: *string
        status: *integer
        detail: {type: string, description: What is wrong and what would be right.}
        param: {type: string, description: The parameter at fault.}
        line: {type: integer, description: 'The place in the body, from 1.'}
        column: *integer
