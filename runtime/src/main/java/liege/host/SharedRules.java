package liege.host;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import liege.engine.Rules;

/** Compiled rules, kept for all the games of a module while memory lasts. Compiling one module delays no other. */
public final class SharedRules {
    /** Makes rules that are not kept. */
    public interface Source {
        Rules compile() throws IOException;
    }

    private static final class Slot {
        private SoftReference<Rules> kept = new SoftReference<>(null);

        synchronized Rules get(Source source) throws IOException {
            Rules rules = kept.get();
            if (rules == null) {
                rules = source.compile();
                kept = new SoftReference<>(rules);
            }
            return rules;
        }
    }

    private final Map<String, Slot> slots = new ConcurrentHashMap<>();

    /** The key must tell this source from all that give other rules. */
    public Rules get(String key, Source source) throws IOException {
        return slots.computeIfAbsent(key, unknown -> new Slot()).get(source);
    }
}
