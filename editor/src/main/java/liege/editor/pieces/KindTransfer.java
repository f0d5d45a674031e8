package liege.editor.pieces;

import static liege.editor.widget.EditorWords.say;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import liege.editor.document.KeyChange;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.sheet.DelimitedText;
import liege.yaml.Uneditable;

/** Copies, pastes and fills a table's cells, and takes the image files that are dropped on it. */
final class KindTransfer extends TransferHandler {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private final Spreadsheet table;
    private final KindTable model;

    KindTransfer(EditorSession session, Spreadsheet table, KindTable model) {
        this.session = session;
        this.table = table;
        this.model = model;
    }

    /** Copies the top selected row's cells to the selected rows below it; into a single row, the cells above. */
    void fillDown() {
        session.finishTyping();
        int[] selected = table.getSelectedRows();
        List<Kind> rows = table.kinds(
                selected.length == 1 && selected[0] > 0
                        ? IntStream.of(selected[0] - 1, selected[0])
                        : IntStream.of(selected));
        List<KindTable.Column> columns = IntStream.of(table.getSelectedColumns())
                .filter(index -> index >= KindTable.FIXED)
                .mapToObj(model::column)
                .toList();
        if (rows.size() < 2 || columns.isEmpty()) {
            session.refuse(say("Select a cell and those below it that are to get its value."));
            return;
        }
        Map<String, List<KeyChange>> cells = new LinkedHashMap<>();
        rows.forEach(kind -> cells.put(
                kind.id(),
                columns.stream()
                        .filter(column -> !Objects.equals(column.of(kind), column.of(rows.get(0))))
                        .map(column -> column.setting(column.of(rows.get(0))))
                        .toList()));
        session.perform(new ChangeCells(say("Fill down"), model.set(), cells));
    }

    @Override
    public int getSourceActions(JComponent component) {
        return COPY;
    }

    @Override
    protected Transferable createTransferable(JComponent component) {
        List<List<String>> rows = IntStream.of(table.getSelectedRows())
                .mapToObj(row -> IntStream.of(table.getSelectedColumns())
                        .filter(index -> index > 0)
                        .mapToObj(index ->
                                model.copied(table.convertRowIndexToModel(row), table.convertColumnIndexToModel(index)))
                        .toList())
                .toList();
        return new StringSelection(DelimitedText.text(rows, '\t'));
    }

    @Override
    public boolean canImport(TransferSupport offer) {
        if (offer.isDrop() && (offer.getSourceDropActions() & COPY) != 0) {
            // A move would have the file manager delete the originals.
            offer.setDropAction(COPY);
        }
        return offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                || (!offer.isDrop() && offer.isDataFlavorSupported(DataFlavor.stringFlavor));
    }

    @Override
    public boolean importData(TransferSupport offer) {
        try {
            if (offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
                List<?> files = (List<?>) offer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                new KindImages(session, model.set())
                        .add(files.stream().map(file -> ((File) file).toPath()).toList());
            } else {
                paste(DelimitedText.pasted((String) offer.getTransferable().getTransferData(DataFlavor.stringFlavor)));
            }
            return true;
        } catch (UnsupportedFlavorException | IOException e) {
            session.refuse(say("The clipboard holds no text or files."));
        } catch (Uneditable e) {
            session.refuse(say("Nothing was pasted.") + " " + e.getMessage());
        }
        return false;
    }

    private void paste(List<List<String>> rows) {
        KindPaste paste = new KindPaste(model, session.module());
        int top = table.getSelectedRow();
        boolean single = rows.size() <= 1 && rows.stream().allMatch(row -> row.size() == 1);
        if (single && top >= 0) {
            String text = rows.isEmpty() ? "" : rows.get(0).get(0);
            session.perform(
                    paste.fill(text, table.kinds(IntStream.of(table.getSelectedRows())), table.getSelectedColumns()));
        } else if (!rows.isEmpty()) {
            List<Kind> from = top < 0 ? List.of() : table.kinds(IntStream.range(top, table.getRowCount()));
            ChangeCells edit =
                    paste.block(rows, from, top < 0 ? KindTable.FIXED : Math.max(1, table.getSelectedColumn()));
            if (session.perform(edit)) {
                int added = edit.cells().size()
                        - (int) model.set().kinds().stream()
                                .filter(kind -> edit.cells().containsKey(kind.id()))
                                .count();
                session.tell(say(
                        "Rows pasted: {0}. New among them: {1}.", edit.cells().size(), added));
            }
        }
    }
}
