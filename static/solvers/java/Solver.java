import java.util.List;

/** What you write. The runner makes one for each maze, with the constructor that takes nothing. */
public interface Solver {
    /** x grows to the east, y to the south and z upward. */
    record Location(int x, int y, int z) {}

    /** There is always at least one exit. */
    record Room(Location at, List<Location> exits) {}

    /** Given the room that it is in, picks one of the exits. */
    Location next(Room room);
}
