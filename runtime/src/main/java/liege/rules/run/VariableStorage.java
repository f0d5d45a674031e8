package liege.rules.run;

import java.util.ArrayList;
import java.util.List;
import liege.model.Audience;
import liege.rules.type.Type;
import liege.rules.type.Variable;
import org.jspecify.annotations.Nullable;

/** Where each variable is kept, and what it starts as. Pieces' variables come last, since more pieces can be made. */
public final class VariableStorage {
    /** A value that the scenario gives. */
    public record Preset(Variable variable, int thing, Object value) {}

    public final List<Variable> variables = new ArrayList<>();
    public final List<Preset> presets = new ArrayList<>();

    /** A variable as declared, before it has a place. */
    public record Request(
            String pack, Type.@Nullable Id holder, String name, Type type, Audience seenBy, Object initial) {}

    /** Indexed by whether the values are arrays. */
    private final int[] fixed = new int[2];

    private final int[] perPiece = new int[2];

    /** Gives each its place; {@link #variables} is then in the same order. */
    public void allot(List<Request> requests, Vocabulary vocabulary) {
        int[] offsets = new int[requests.size()];
        for (int i = 0; i < offsets.length; i++) {
            Request request = requests.get(i);
            Type.Id holder = request.holder();
            int side = request.type().isArray() ? 1 : 0;
            int[] used = Type.PIECE.equals(holder) ? perPiece : fixed;
            offsets[i] = used[side];
            used[side] += holder == null || holder.equals(Type.PIECE) ? 1 : vocabulary.count(holder);
        }
        for (int i = 0; i < offsets.length; i++) {
            Request request = requests.get(i);
            int side = request.type().isArray() ? 1 : 0;
            boolean piece = Type.PIECE.equals(request.holder());
            variables.add(new Variable(
                    request.pack(),
                    request.holder(),
                    request.name(),
                    request.type(),
                    request.seenBy(),
                    request.initial(),
                    offsets[i] + (piece ? fixed[side] : 0),
                    piece ? perPiece[side] : 1));
        }
    }

    long size(boolean arrays, int pieces) {
        return fixed[arrays ? 1 : 0] + (long) pieces * perPiece[arrays ? 1 : 0];
    }
}
