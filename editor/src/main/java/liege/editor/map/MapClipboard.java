package liege.editor.map;

import static liege.editor.widget.EditorWords.say;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import liege.editor.map.edit.MapClipping;
import liege.editor.map.edit.PasteClipping;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Point;
import liege.ui.BackgroundWork;

/** Copies, cuts and pastes on a map. The system's clipboard carries the text, so it reaches any other editor window. */
final class MapClipboard {
    private static final double ASIDE = 40;

    private final MapCanvas canvas;
    private final EditorSession session;

    MapClipboard(MapCanvas canvas) {
        this.canvas = canvas;
        this.session = canvas.session();
    }

    void copy() {
        clip(text -> {
            if (put(text)) {
                session.tell(say("Copied. It can be pasted into any map, also another module's."));
            }
        });
    }

    void cut() {
        Selection selection = session.selection();
        clip(text -> {
            if (put(text) && selection.equals(session.selection())) {
                session.deletions().selection();
            }
        });
    }

    void duplicate() {
        clip(text -> paste(() -> text, clipping -> new Point(ASIDE, ASIDE)));
    }

    /** Pastes at the pointer, or in the middle of the view. */
    void paste() {
        Point at = canvas.snap().of(canvas.pointer().orElse(canvas.viewport().toMap(canvas.middle())));
        paste(
                MapClipboard::take,
                clipping -> new Point(
                        Math.round(at.x() - clipping.middle().x()),
                        Math.round(at.y() - clipping.middle().y())));
    }

    private void clip(Consumer<String> then) {
        Selection selection = session.selection();
        GameMap map = canvas.map();
        Module module = session.module();
        if (canvas.selected().isEmpty()
                && selection
                        .partOn(map)
                        .filter(item -> item.sort() == MapPart.BOX || item.sort() == MapPart.TRACK)
                        .isEmpty()) {
            session.refuse(say("Select some spaces, a box or a track first."));
        } else {
            BackgroundWork.run(session.window(), say("Copy"), () -> MapClipping.text(module, map, selection), then);
        }
    }

    private void paste(Callable<String> text, Function<MapClipping, Point> shift) {
        GameMap map = canvas.map();
        Module module = session.module();
        BackgroundWork.run(
                session.window(),
                say("Paste"),
                () -> MapClipping.read(text.call())
                        .map(clipping -> new PasteClipping(module, map, clipping, shift.apply(clipping))),
                paste -> {
                    if (paste.isEmpty()) {
                        session.refuse(say("The clipboard holds no part of a map."));
                    } else if (session.perform(paste.get())) {
                        session.select(paste.get().pasted());
                        session.tell(paste.get().notice());
                    }
                });
    }

    private boolean put(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            return true;
        } catch (IllegalStateException e) {
            session.refuse(say("Another program is using the clipboard. Try again."));
            return false;
        }
    }

    private static String take() throws IOException {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException noText) {
            return "";
        }
    }
}
