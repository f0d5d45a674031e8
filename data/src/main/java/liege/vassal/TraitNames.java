package liege.vassal;

import java.util.Map;
import java.util.Optional;

/** What VASSAL's editor calls the traits, which its files know by short ids. */
final class TraitNames {
    private static final Map<String, String> NAMES = Map.ofEntries(
            Map.entry("AreaOfEffect", "Area of Effect"),
            Map.entry("attach", "Attachment"),
            Map.entry("basicName", "Basic Name"),
            Map.entry("border", "Border Outline"),
            Map.entry("button", "Action Button"),
            Map.entry("calcProp", "Calculated Property"),
            Map.entry("clone", "Clone"),
            Map.entry("cmt", "Comment"),
            Map.entry("delete", "Delete"),
            Map.entry("deselect", "Deselect"),
            Map.entry("emb", "Layer"),
            Map.entry("emb2", "Layer"),
            Map.entry("footprint", "Movement Trail"),
            Map.entry("globalhotkey", "Global Hotkey"),
            Map.entry("globalkey", "Global Key Command"),
            Map.entry("hide", "Invisible"),
            Map.entry("hideCmd", "Restrict Commands"),
            Map.entry("immob", "Does Not Stack"),
            Map.entry("label", "Text Label"),
            Map.entry("locmsg", "Translatable Message"),
            Map.entry("macro", "Trigger Action"),
            Map.entry("mark", "Marker"),
            Map.entry("markmoved", "Mark When Moved"),
            Map.entry("mat", "Mat"),
            Map.entry("matPiece", "Mat Cargo"),
            Map.entry("menuSeparator", "Menu Separator"),
            Map.entry("nonRect", "Non-Rectangular"),
            Map.entry("nonRect2", "Non-Rectangular"),
            Map.entry("obs", "Mask"),
            Map.entry("piece", "Basic Piece"),
            Map.entry("pivot", "Can Pivot"),
            Map.entry("placemark", "Place Marker"),
            Map.entry("playSound", "Play Sound"),
            Map.entry("PROP", "Dynamic Property"),
            Map.entry("propertysheet", "Property Sheet"),
            Map.entry("prototype", "Prototype"),
            Map.entry("replace", "Replace with Other"),
            Map.entry("report", "Report Action"),
            Map.entry("restrict", "Restricted Access"),
            Map.entry("return", "Return to Deck"),
            Map.entry("rotate", "Can Rotate"),
            Map.entry("sendto", "Send to Location"),
            Map.entry("setpieceprop", "Set Piece Property"),
            Map.entry("setprop", "Set Global Property"),
            Map.entry("submenu", "Sub-Menu"),
            Map.entry("table", "Spreadsheet"),
            Map.entry("translate", "Move Fixed Distance"));

    private TraitNames() {}

    static Optional<String> of(String id) {
        return Optional.ofNullable(NAMES.get(id));
    }
}
