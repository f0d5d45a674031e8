package liege.rules.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import liege.model.Source;
import liege.rules.type.Type;

/** A function checked for one list of argument types, or a body lifted out of one. It becomes one JVM method. */
public final class Routine {
    /** How a routine is entered, which decides where its first locals come from. */
    public enum Entry {
        CALLED,
        OPTION,
        FORKED
    }

    public final String name;
    public final Source at;
    public final Entry entry;

    /** Shared with the bodies lifted out of it. */
    final List<Local> locals;

    public final List<Local> parameters = new ArrayList<>();
    public Type result = Type.Basic.VOID;
    public List<Step> body = List.of();

    /** The attributes that it reads, as {@code piece.rank}, and the names of the variables that it assigns. */
    final Set<String> attributes = new HashSet<>();

    final Set<String> assigned = new HashSet<>();

    /** Whether its result's type may yet change. */
    boolean unsettled;

    boolean changes;
    public boolean waits;
    public boolean offers;

    /** Whether it offers more than conveniences and explanations, which only people get. */
    public boolean decides;

    public boolean recursive;

    /** The locals needed at its start. */
    public BitSet needs = new BitSet();

    /** For each step or call of it that can wait, the locals needed afterwards; for a choice, those needed to list. */
    public final Map<Object, BitSet> kept = new IdentityHashMap<>();

    /** For each choice, the locals needed after it. */
    public final Map<Step.Choose, BitSet> afterChoice = new IdentityHashMap<>();

    Routine(String name, Source at) {
        this(name, at, Entry.CALLED, new ArrayList<>());
    }

    private Routine(String name, Source at, Entry entry, List<Local> locals) {
        this.name = name;
        this.at = at;
        this.entry = entry;
        this.locals = locals;
    }

    Routine lift(Entry how, Source where) {
        return new Routine(name, where, how, locals);
    }

    Local local(String localName, String key, Type type, Source where) {
        locals.add(new Local(localName, key, locals.size(), type, where));
        return locals.get(locals.size() - 1);
    }

    public List<Local> locals(BitSet indexes) {
        return indexes.stream().mapToObj(locals::get).toList();
    }
}
