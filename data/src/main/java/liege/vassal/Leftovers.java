package liege.vassal;

import java.util.Set;
import liege.vassal.encoding.EncodedValues;

/** Reports every component and file of the module that the import has not used. */
final class Leftovers {
    /** Those that only hold others. */
    private static final Set<String> HOLDERS = Set.of(
            "PieceWindow",
            "ChartWindow",
            "TabWidget",
            "ListWidget",
            "PanelWidget",
            "BoxWidget",
            "MapWidget",
            "BoardPicker",
            "PrototypesContainer",
            "GlobalProperties",
            "GlobalTranslatableMessages",
            "Documentation",
            "Language",
            "GamePieceImageDefinitions",
            "GamePieceLayoutsContainer",
            "GamePieceLayout",
            "ColorManager",
            "ColorSwatch",
            "FontManager",
            "FontStyle",
            "ZonedGridHighlighter",
            "SelectionHighlighters");

    /** Those whose job Liege's own window does. */
    private static final Set<String> INTERFACE = Set.of(
            "BasicCommandEncoder",
            "Chatter",
            "KeyNamer",
            "GlobalOptions",
            "option",
            "ForwardToKeyBuffer",
            "ForwardToChatter",
            "Scroller",
            "MenuDisplayer",
            "MapCenterer",
            "PieceMover",
            "KeyBufferer",
            "StackExpander",
            "StackMetrics",
            "HandMetrics",
            "HighlightLastMoved",
            "CounterDetailViewer",
            "Zoomer",
            "ImageSaver",
            "TextSaver",
            "GlobalMap",
            "Flare",
            "HidePiecesButton",
            "LOS_Thread",
            "NotesWindow",
            "Inventory");

    private Leftovers() {}

    static void report(BuildElement module, ModuleArchive archive, ImportAccount ledger) {
        module.visit(element -> {
            if (element.isCustom()) {
                ledger.skip(
                        "custom class " + EncodedValues.name(element.tag()),
                        element.isTaken()
                                ? "its data was read as VASSAL's own, and its code is never run"
                                : "its code is never run",
                        element.where());
            } else if (INTERFACE.contains(element.kind())) {
                ledger.skip("window setting", "Liege's window has its own way of doing this", element.where());
            } else if (!element.isTaken() && !element.isFolder() && !HOLDERS.contains(element.kind())) {
                ledger.skip("component " + EncodedValues.name(element.kind()), why(element), element.where());
            }
        });
        for (String path : archive.unread()) {
            if (path.endsWith(".class") || path.endsWith(".jar")) {
                ledger.skip("file of custom code", "its code is never run", EncodedValues.name(path));
            } else {
                ledger.skip("file", "nothing that was carried over uses it", EncodedValues.name(path));
            }
        }
    }

    private static String why(BuildElement element) {
        return switch (element.kind()) {
            case "ExtensionElement" -> "the module lacks the component that this part of an extension goes into";
            case "GamePieceImage" -> "no piece shows it";
            case "HelpFile", "HtmlChart", "BrowserHelpFile", "BrowserPDFFile", "AboutScreen", "Tutorial" ->
                "only text, HTML and PDF files in the module become charts";
            default -> "Liege has nothing like it";
        };
    }
}
