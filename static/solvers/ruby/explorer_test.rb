# frozen_string_literal: true

require 'minitest/autorun'
require_relative 'explorer'

# Run with `ruby explorer_test.rb`. It needs no server.
class ExplorerTest < Minitest::Test
  def test_follows_a_corridor_without_turning_back
    assert_equal 4, steps_through('F...S')
  end

  def test_backs_out_of_a_dead_end
    assert_equal 8, steps_through('S..', '.##', '..F')
  end

  def test_gets_out_of_a_loop
    assert_operator steps_through('...#F', '.#...', 'S..##'), :<, 100
  end

  private

  # Walks a drawing from S toward F, for at most 100 steps, and gives the count.
  def steps_through(*rows)
    floor = floor_of(rows)
    solver = Explorer.new
    at = floor.key('S')
    100.times do |steps|
      return steps if floor[at] == 'F'

      exits = around(at).select { |exit| floor.key?(exit) }
      at = solver.next(at.merge(exits: exits))
      assert_includes exits, at
    end
  end

  def floor_of(rows)
    marks = rows.flat_map.with_index { |row, y| row.chars.map.with_index { |mark, x| [{ x: x, y: y, z: 0 }, mark] } }
    marks.to_h.reject { |_, mark| mark == '#' }
  end

  def around(at)
    [[0, -1], [1, 0], [0, 1], [-1, 0]].map { |east, south| { x: at[:x] + east, y: at[:y] + south, z: 0 } }
  end
end
