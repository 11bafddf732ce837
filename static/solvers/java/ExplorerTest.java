import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Run with {@code javac *.java && java ExplorerTest}. It needs no server. */
public final class ExplorerTest {
    private ExplorerTest() {}

    public static void main(String[] args) {
        check(stepsThrough("F...S") == 4, "follows a corridor without turning back");
        check(stepsThrough("S..", ".##", "..F") == 8, "backs out of a dead end");
        check(stepsThrough("...#F", ".#...", "S..##") < 100, "gets out of a loop");
        System.out.println("All passed.");
    }

    private static void check(boolean holds, String claim) {
        if (!holds) throw new AssertionError("Failed: " + claim);
    }

    /** Walks a drawing from S toward F, for at most 100 steps, and gives the count. */
    private static int stepsThrough(String... rows) {
        Map<Solver.Location, Character> marks = new HashMap<>();
        Solver.Location at = null;
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) marks.put(place(x, y), rows[y].charAt(x));
            if (rows[y].contains("S")) at = place(rows[y].indexOf('S'), y);
        }
        Solver solver = new Explorer();
        int steps = 0;
        for (; marks.get(at) != 'F' && steps < 100; steps++) {
            List<Solver.Location> exits =
                    around(at.x(), at.y()).filter(exit -> marks.getOrDefault(exit, '#') != '#').toList();
            at = solver.next(new Solver.Room(at, exits));
            check(exits.contains(at), "moves only to an exit");
        }
        return steps;
    }

    private static Stream<Solver.Location> around(int x, int y) {
        return Stream.of(place(x, y - 1), place(x + 1, y), place(x, y + 1), place(x - 1, y));
    }

    private static Solver.Location place(int x, int y) {
        return new Solver.Location(x, y, 0);
    }
}
