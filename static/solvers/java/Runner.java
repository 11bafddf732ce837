import java.lang.reflect.Constructor;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Connects a solver to the arena: {@code javac *.java && java Runner ws://localhost:8080 Explorer}. */
public final class Runner implements WebSocket.Listener {
    private static final int GOING_AWAY = 1001;

    // The JDK has no JSON parser. mazed writes its three requests in one fixed form, so these spare you a jar.
    private static final Pattern HEAD = Pattern.compile("\"action\":\"(\\w+)\",\"id\":\"([\\w-]+)\"");
    private static final Pattern LOCATION = Pattern.compile("\"x\":(-?\\d+),\"y\":(-?\\d+),\"z\":(-?\\d+)");

    private final Constructor<? extends Solver> solver;
    private final Map<String, Solver> runs = new HashMap<>();
    private final StringBuilder request = new StringBuilder();
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();

    private Runner(Constructor<? extends Solver> solver) {
        this.solver = solver;
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        if (args.length != 2) {
            System.err.println("usage: java Runner ws://HOST:PORT SolverClass");
            System.exit(2);
        }
        var runner = new Runner(Class.forName(args[1]).asSubclass(Solver.class).getDeclaredConstructor());
        try {
            HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create(args[0]), runner).join();
        } catch (CompletionException failure) {
            runner.onError(null, failure.getCause());
        }
        System.exit(runner.exitStatus.join());
    }

    @Override
    public void onOpen(WebSocket socket) {
        String name = "java:" + solver.getName();
        send(socket, "{\"action\":\"solver.register\",\"name\":" + quote(name) + "}");
        System.out.println("Connected as " + name + ".");
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        request.append(part);
        if (last) {
            var head = HEAD.matcher(request).results().findFirst().orElseThrow();
            send(socket, "{\"id\":" + quote(head.group(2)) + "," + answer(head.group(1), head.group(2)) + "}");
            request.setLength(0);
        } else {
            socket.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        System.err.println("Disconnected (" + code + "). " + reason);
        exitStatus.complete(code == GOING_AWAY ? 0 : 1);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        System.err.println("The connection failed: "
                + (error instanceof WebSocketHandshakeException refusal
                        ? "status " + refusal.getResponse().statusCode()
                        : error));
        exitStatus.complete(1);
    }

    /** Only one message may be on its way at a time, so the next request is let in when this has gone. */
    private static void send(WebSocket socket, String text) {
        socket.sendText(text, true).thenRun(() -> socket.request(1));
    }

    /** The reply's fields, but for its id. */
    private String answer(String action, String id) {
        try {
            switch (action) {
                case "create":
                    runs.put(id, solver.newInstance());
                    return "\"action\":\"created\"";
                case "destroy":
                    runs.remove(id);
                    return "\"action\":\"destroyed\"";
                default:
                    Solver.Location to = runs.get(id).next(room());
                    return "\"action\":\"next\",\"location\":{\"x\":" + to.x() + ",\"y\":" + to.y()
                            + ",\"z\":" + to.z() + "}";
            }
        } catch (ReflectiveOperationException | RuntimeException error) {
            error.printStackTrace();
            return "\"action\":\"error\",\"message\":" + quote(String.format("%.500s", error));
        }
    }

    /** The room's own location comes first, and then its exits. */
    private Solver.Room room() {
        List<Solver.Location> found = LOCATION.matcher(request).results()
                .map(at -> new Solver.Location(
                        Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2)), Integer.parseInt(at.group(3))))
                .toList();
        return new Solver.Room(found.get(0), found.subList(1, found.size()));
    }

    private static String quote(String text) {
        return text.chars()
                .mapToObj(c -> c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", c) : Character.toString(c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
