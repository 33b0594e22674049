export const HELP = `Critical Mass: a neon chain-reaction board game between cats.

Usage:
  critical-mass [serve]                Serve the app and live play, and print the address
      --port N                         The default is 4173, or else a free one
      --host H                         The default is 127.0.0.1; 0.0.0.0 lets a phone in, by QR code
      --data DIR                       Where live rooms lie; the default is the user's data folder
      --nats URL[,URL]                 Share live rooms with other servers through NATS JetStream
      --origin URL                     Let another site's pages play live; it can be repeated
      --behind-proxy                   Take each player's address from X-Forwarded-For
  critical-mass engine                 Answer engine commands on standard input
  critical-mass replay [file]          Print the board and status that game text ends in
  critical-mass review [file]          Print the review of game text, as JSON
  critical-mass puzzles                List the puzzles: <game text> | <first move> | <N>
  critical-mass levels                 List the Journey: <id> | <rule set> | <seat> | <moves of a win>
  critical-mass --help | --version

Engine commands, one a line:
  rules <rule set>    position [moves]    show    perft <depth>    quit
  go [level <name> | rating <600 to 2400>] [movetime <ms>] [depth <n>] [seed <n>]

Tools for working on the engine:
  critical-mass arena <contestant> <contestant> [--rules R] [--games N] [--seat a-h]
                      [--movetime MS] [--clock wall|cpu] [--opening MOVES] [--seed N]
      A contestant is a level, a rating, mirror, or a command that speaks the protocol
  critical-mass train <spill|keep|count|square|hex|own|shaped-count>
                      [--games N] [--seed N] [--out FILE]
  critical-mass mine [games|boards|dailies] [--seed N] [--each N]
  critical-mass climb [--games N] [--seed N] [--wins FILE]
  critical-mass calibrate [spill|keep|count|shaped] [--seed N]

Example:
  echo "5x5-p2-t20-edge-spill a1 b1 a1" | critical-mass replay`;
