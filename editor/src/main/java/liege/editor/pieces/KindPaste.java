package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.editor.document.KeyChange;
import liege.editor.document.NewIds;
import liege.editor.form.FieldInput;
import liege.model.IdPattern;
import liege.model.Kind;
import liege.model.Module;
import liege.ui.RowOrder;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/**
 * Turns the cells of a spreadsheet into one edit. Under headings they go to the columns of those names, and to the rows
 * with their ids or names; without headings they go where the selection begins. Rows that are left over are added.
 */
final class KindPaste {
    private static final int ID = KindTable.FIXED - 1;
    private static final int NAME = KindTable.FIXED;

    private final KindTable model;
    private final Set<String> taken;
    private final Map<String, Kind> byId = new HashMap<>();
    private final Map<String, List<KeyChange>> cells = new LinkedHashMap<>();

    KindPaste(KindTable model, Module module) {
        this.model = model;
        taken = module.kinds().stream().map(Kind::id).collect(Collectors.toCollection(HashSet::new));
        model.set().kinds().forEach(kind -> byId.put(kind.id(), kind));
    }

    /** Puts one text into every cell of a block. */
    ChangeCells fill(String text, List<Kind> rows, int[] columns) {
        rows.forEach(kind -> IntStream.of(columns).forEach(column -> put(kind.id(), column, text, 1)));
        return new ChangeCells(say("Paste"), model.set(), cells);
    }

    /** Throws {@link Uneditable}, naming the row and the column, if a cell does not fit. */
    ChangeCells block(List<List<String>> pasted, List<Kind> from, int firstColumn) {
        List<Integer> headed = pasted.get(0).stream().map(this::column).toList();
        long known = headed.stream().filter(column -> column >= 0).count();
        boolean headings = pasted.size() > 1
                && (headed.contains(ID) || headed.contains(NAME))
                && known >= Math.min(2, headed.size());
        int width = pasted.stream().mapToInt(List::size).max().orElse(0);
        List<Integer> columns = headings
                ? headed
                : IntStream.range(firstColumn, firstColumn + width).boxed().toList();
        for (int row = headings ? 1 : 0; row < pasted.size(); row++) {
            List<String> texts = pasted.get(row);
            Kind there = headings || row >= from.size() ? null : from.get(row);
            if (texts.stream().allMatch(String::isEmpty) && (there == null || columns.contains(ID))) {
                continue;
            }
            String id = row(cell(texts, columns, ID), cell(texts, columns, NAME), there, headings, row + 1);
            for (int i = 0; i < texts.size(); i++) {
                int column = i < columns.size() ? columns.get(i) : -1;
                if (column >= 0 && column < model.getColumnCount()) {
                    put(id, column, texts.get(i), row + 1);
                } else if (!texts.get(i).isEmpty()) {
                    throw new Uneditable(
                            headings && i < columns.size()
                                    ? say(
                                            "There is no column \"{0}\". Importing the spreadsheet would declare it.",
                                            pasted.get(0).get(i))
                                    : say("Row {0} has more cells than the table has columns.", row + 1));
                }
            }
        }
        return new ChangeCells(say("Paste"), model.set(), cells);
    }

    private static String cell(List<String> texts, List<Integer> columns, int column) {
        int at = columns.indexOf(column);
        return at >= 0 && at < texts.size() ? texts.get(at) : "";
    }

    private int column(String heading) {
        String wanted = RowOrder.plain(heading).replaceFirst("^qty$", "count");
        return IntStream.range(ID, model.getColumnCount())
                .filter(index -> wanted.equals(RowOrder.plain(model.getColumnName(index)))
                        || wanted.equals(
                                index == ID
                                        ? "id"
                                        : RowOrder.plain(model.column(index).key())))
                .findFirst()
                .orElse(-1);
    }

    /** The id of the row that a line of cells is for, old or new. */
    private String row(String id, String name, @Nullable Kind there, boolean byName, int line) {
        String found = id;
        if (id.isEmpty()) {
            found = there != null
                    ? there.id()
                    : model.set().kinds().stream()
                            .filter(kind -> byName && kind.name().equals(name) && !cells.containsKey(kind.id()))
                            .map(Kind::id)
                            .findFirst()
                            .orElseGet(() -> NewIds.from(name, "new", taken.stream()));
        } else if (cells.containsKey(id) || (!byId.containsKey(id) && taken.contains(id))) {
            throw new Uneditable(say("Row {0}: the id \"{1}\" is taken.", line, id));
        } else if (!IdPattern.isId(id)) {
            throw new Uneditable(
                    say("Row {0}: \"{1}\" is not an id. One has only letters, digits, - and _.", line, id));
        }
        taken.add(found);
        cells.put(found, new ArrayList<>());
        return found;
    }

    private void put(String id, int index, String text, int line) {
        if (index < KindTable.FIXED) {
            return;
        }
        KindTable.Column column = model.column(index);
        try {
            Object value = column.input() instanceof FieldInput.Flag
                    ? (Object) flag(text)
                    : column.input().read(text);
            Kind old = byId.get(id);
            if (old == null
                    ? !text.isEmpty()
                    : !Objects.equals(value, column.of(old))
                            && !text.equals(column.input().format(column.of(old)))) {
                cells.computeIfAbsent(id, unused -> new ArrayList<>()).add(column.setting(value));
            }
        } catch (Uneditable e) {
            throw new Uneditable(say("Row {0}, {1}: {2}", line, column.label(), Objects.toString(e.getMessage())));
        }
    }

    private static boolean flag(String text) {
        String word = RowOrder.plain(text);
        if (!word.matches("true|yes|y|on|x|1|si|verdadero|✓|false|no|n|off|0|falso|")) {
            throw new Uneditable(say("\"{0}\" is neither yes nor no.", text));
        }
        return !word.matches("false|no|n|off|0|falso|");
    }
}
