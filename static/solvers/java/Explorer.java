import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * An example solver. Copy it, rename it, and write your own {@code next}. This one heads for the room that it
 * saw longest ago, and a new room before any.
 */
public final class Explorer implements Solver {
    private final Map<Location, Integer> lastSeen = new HashMap<>();
    private int clock;

    @Override
    public Location next(Room room) {
        lastSeen.put(room.at(), ++clock);
        return Collections.min(room.exits(), Comparator.comparing(exit -> lastSeen.getOrDefault(exit, 0)));
    }
}
