# frozen_string_literal: true

# An example solver. Copy it, rename it, and write your own `next`. The runner makes one for each maze.
# This one heads for the room that it saw longest ago, and a new room before any.
class Explorer
  def initialize
    @last_seen = Hash.new(0)
    @clock = 0
  end

  # Given the room that it is in, { x:, y:, z:, exits: [{ x:, y:, z: }] }, picks one of the exits.
  def next(room)
    @last_seen[room.slice(:x, :y, :z)] = (@clock += 1)
    room[:exits].min_by { |exit| @last_seen[exit] }
  end
end
