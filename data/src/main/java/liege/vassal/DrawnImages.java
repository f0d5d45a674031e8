package liege.vassal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Layout;
import liege.sheet.Slugs;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.YamlWriter;

/** The images that a module has VASSAL draw from a layout, as the elements of a Liege layout. */
final class DrawnImages {
    private static final Map<String, String> ARMS = Map.ofEntries(
            Map.entry("Infantry", "infantry"),
            Map.entry("Cavalry/Recon", "cavalry"),
            Map.entry("Artillery", "artillery"),
            Map.entry("Armored", "armor"),
            Map.entry("Airborne", "airborne"),
            Map.entry("Mountain", "mountain"),
            Map.entry("Engineers", "engineers"),
            Map.entry("Anti Tank", "anti-tank"),
            Map.entry("Air Defence", "air-defense"),
            Map.entry("Armored Infantry", "mechanized"),
            Map.entry("Armored Artillery", "self-propelled"),
            Map.entry("Armored Cavalry/Recon", "armored-cavalry"),
            Map.entry("", "blank"));

    private final Map<String, BuildElement> byName = new HashMap<>();
    private final Map<String, List<LayoutMark>> drawn = new HashMap<>();
    private final Map<String, String> colours = new HashMap<>(Map.ofEntries(
            Map.entry("WHITE", "#ffffff"),
            Map.entry("GRAY", "#808080"),
            Map.entry("BLACK", "#000000"),
            Map.entry("RED", "#ff0000"),
            Map.entry("GREEN", "#00ff00"),
            Map.entry("BLUE", "#0000ff"),
            Map.entry("ORANGE", "#ffc800"),
            Map.entry("PINK", "#ffafaf"),
            Map.entry("CYAN", "#00ffff"),
            Map.entry("MAGENTA", "#ff00ff"),
            Map.entry("YELLOW", "#ffff00"),
            Map.entry("LIGHT GRAY", "#c0c0c0"),
            Map.entry("DARK GRAY", "#404040")));
    private final Map<String, Integer> fontSizes = new HashMap<>();
    private final ModuleImages images;
    private final ImportAccount ledger;

    DrawnImages(BuildElement module, ModuleImages images, ImportAccount ledger) {
        this.images = images;
        this.ledger = ledger;
        module.all("GamePieceImage").forEach(image -> byName.put(image.get("name"), image));
        module.all("ColorSwatch")
                .forEach(swatch -> EncodedValues.colour(swatch.get("color"))
                        .ifPresent(colour -> colours.put(swatch.get("name"), colour)));
        module.all("FontStyle")
                .forEach(font -> fontSizes.put(
                        font.get("name"), EncodedList.of(font.get("style"), ',').number(2, 12)));
    }

    /** The marks of a drawn image or of a file; nothing if it is missing. */
    Optional<List<LayoutMark>> find(String name) {
        BuildElement image = byName.get(name);
        // VASSAL usually stores what it has drawn, and that is exact.
        if (image == null || (images.has(name) && images.find(name).isPresent())) {
            Optional.ofNullable(image).ifPresent(BuildElement::take);
            return images.find(name).map(found -> List.of(LayoutMark.picture(found)));
        }
        return Optional.of(drawn.computeIfAbsent(name, unused -> draw(image.take())));
    }

    private List<LayoutMark> draw(BuildElement image) {
        BuildElement layout = image.ancestors().stream().findFirst().orElse(image);
        double width = Math.max(1, layout.number("width", 54));
        double height = Math.max(1, layout.number("height", 54));
        List<LayoutMark> marks = new ArrayList<>();
        String border = layout.get("border").equals("None")
                ? null
                : layout.get("border").equals("3D") ? "#00000060" : colours.get(image.get("borderColor"));
        marks.add(new LayoutMark(
                "rect",
                0,
                0,
                width,
                height,
                new YamlWriter()
                        .put("fill", colours.get(image.get("bgColor")))
                        .put("stroke", border)
                        .map(),
                ""));
        Map<String, EncodedList> given = new HashMap<>();
        EncodedList.array(image.get("props")).stream()
                .map(each -> EncodedList.of(each, ';'))
                .forEach(each -> given.put(each.text(1), each));
        for (String item : EncodedList.array(layout.get("layout"))) {
            EncodedList halves = EncodedList.of(item, '|');
            EncodedList own = EncodedList.of(halves.text(0), ';');
            EncodedList placing = EncodedList.of(halves.text(1), ';');
            EncodedList values = given.getOrDefault(placing.text(0), new EncodedList(List.of()));
            item(own, values, width, image).ifPresent(mark -> {
                String side = placing.text(1);
                int across = side.contains("Left") ? -1 : side.contains("Right") ? 1 : 0;
                int down = side.contains("Top") ? -1 : side.contains("Bottom") ? 1 : 0;
                marks.add(mark.moved(
                        placing.number(2, 0) + across * (width - mark.width()) / 2,
                        placing.number(3, 0) + down * (height - mark.height()) / 2));
            });
        }
        return marks;
    }

    private Optional<LayoutMark> item(EncodedList own, EncodedList values, double width, BuildElement image) {
        switch (own.text(0)) {
            case "Image" -> {
                return images.find(own.text(2).startsWith("Fixed") ? own.text(1) : values.text(3))
                        .filter(found -> found.width() > 1)
                        .map(LayoutMark::picture);
            }
            case "Symbol" -> {
                String arms = Stream.of(values.text(6), values.text(7))
                        .filter(arm -> !arm.equals("None"))
                        .sorted()
                        .collect(Collectors.joining(" "));
                if (!ARMS.containsKey(arms)) {
                    ledger.skip("drawn image, in part", "Liege has no such unit symbol", image.where());
                }
                String echelon = Slugs.of(values.text(5));
                boolean sized = Layout.Unit.ECHELONS.contains(echelon);
                YamlWriter unit = new YamlWriter()
                        .put("unit", ARMS.getOrDefault(arms, "blank"))
                        .put("echelon", sized ? echelon : "")
                        .put("stroke", colours.get(values.text(3)))
                        .put("fill", colours.get(values.text(4)));
                double high = Math.max(1, own.number(2, 20));
                return Optional.of(new LayoutMark(
                        "in",
                        0,
                        sized ? -high / 6 : 0,
                        Math.max(1, own.number(1, 30)),
                        sized ? high * 4 / 3 : high,
                        unit.map(),
                        ""));
            }
            case "Box" -> {
                return Optional.of(new LayoutMark(
                                own.text(3).equals("Oval") ? "ellipse" : "rect",
                                0,
                                0,
                                Math.max(1, own.number(1, 30)),
                                Math.max(1, own.number(2, 30)),
                                new YamlWriter()
                                        .put(
                                                "radius",
                                                own.text(3).startsWith("Rounded")
                                                        ? Math.max(0, own.number(4, 5)) / 2
                                                        : 0,
                                                0)
                                        .put("fill", colours.get(values.text(3)))
                                        .put("stroke", colours.get(values.text(4)))
                                        .map(),
                                ""))
                        .filter(shape -> !shape.style().isEmpty());
            }
            case "Text" -> {
                int size = Math.max(1, fontSizes.getOrDefault(own.text(1), 12));
                String text = EncodedValues.name(own.text(2).startsWith("Fixed") ? own.text(3) : values.text(5));
                return Optional.of(text)
                        .filter(words -> !words.isEmpty())
                        .map(words -> new LayoutMark(
                                        "in",
                                        0,
                                        0,
                                        Math.min(width, size * 0.65 * (words.length() + 1)),
                                        size * 1.3,
                                        new YamlWriter()
                                                .put("size", size)
                                                .put("fill", colours.get(values.text(3)))
                                                .map(),
                                        "")
                                .saying(EncodedValues.name(values.text(1), "label"), words));
            }
            default -> {
                ledger.skip("drawn image, in part", "its text boxes are left out", image.where());
                return Optional.empty();
            }
        }
    }
}
