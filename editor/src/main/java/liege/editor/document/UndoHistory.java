package liege.editor.document;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import liege.model.Module;
import org.jspecify.annotations.Nullable;

/** The steps that can be undone and redone. */
public final class UndoHistory {
    /**
     * @param gesture edits made with the same one, such as the squares of a brush stroke, are one step
     * @param otherSide the module to show at once on crossing this step, for as long as memory allows
     */
    record Step(
            String name, List<FileChange> changes, @Nullable Object gesture, SoftReference<Module> otherSide) {}

    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();

    void add(String name, List<FileChange> changes, @Nullable Object gesture, Module before) {
        undone.clear();
        if (isMaking(gesture)) {
            done.getFirst().changes().addAll(changes);
        } else {
            done.push(new Step(name, new ArrayList<>(changes), gesture, new SoftReference<>(before)));
        }
    }

    /** Whether the last step is this gesture's. */
    boolean isMaking(@Nullable Object gesture) {
        return gesture != null && !done.isEmpty() && done.getFirst().gesture() == gesture;
    }

    /** How many steps have been done. */
    public int depth() {
        return done.size();
    }

    /** The steps from the first on, those that have been undone included. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        done.descendingIterator().forEachRemaining(step -> names.add(step.name()));
        undone.forEach(step -> names.add(step.name()));
        return names;
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(done.peek()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(undone.peek()).map(Step::name);
    }

    Step undo(Module now) {
        return cross(done, undone, now);
    }

    Step redo(Module now) {
        return cross(undone, done, now);
    }

    void forgetUndone() {
        undone.clear();
    }

    private static Step cross(Deque<Step> from, Deque<Step> to, Module now) {
        Step step = from.pop();
        to.push(new Step(step.name(), step.changes(), null, new SoftReference<>(now)));
        return step;
    }
}
