package liege.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Keeps a module's bitmaps within a share of the heap. When they outgrow it, those that have most detail to spare, for the
 * largest size at which they were drawn, lose their finest level.
 */
final class BitmapBudget {
    private static final class Held {
        BitmapPicture bitmap;
        boolean halved;

        /** The widest that it had been drawn when it was decoded. */
        double decodedFor;

        Held(BitmapPicture bitmap) {
            this.bitmap = bitmap;
        }
    }

    private final long mostPixels;
    private final Map<String, Held> held = new HashMap<>();
    private final Map<String, Double> widest = new HashMap<>();
    private long pixels;

    BitmapBudget(long mostPixels) {
        this.mostPixels = mostPixels;
    }

    /**
     * Notes the width in pixels at which an image is to be drawn, and tells whether to decode it again for that.
     *
     * @param always otherwise only for a greater width than last time, so that images that cannot all fit do not take
     *     turns without end
     */
    synchronized boolean lacks(String path, double width, boolean always) {
        widest.merge(path, width, Math::max);
        Held known = held.get(path);
        boolean lacks = known != null
                && known.halved
                && known.bitmap.finest() < width
                && (always || width > 1.5 * known.decodedFor);
        if (known != null && lacks) {
            known.halved = false;
        }
        return lacks;
    }

    /** Takes in a bitmap, and hands over the smaller ones that replace those which make room for it. */
    synchronized void admit(String path, BitmapPicture bitmap, BiConsumer<String, BitmapPicture> replace) {
        Held before = held.remove(path);
        pixels += bitmap.pixels() - (before == null ? 0 : before.bitmap.pixels());
        while (pixels > mostPixels) {
            Map.Entry<String, Held> spare = held.entrySet().stream()
                    .filter(each -> each.getValue().bitmap.levels().size() > 1)
                    .max(Comparator.comparingDouble(each ->
                            each.getValue().bitmap.finest() / Math.max(1, widest.getOrDefault(each.getKey(), 1.0))))
                    .orElse(null);
            if (spare == null) {
                break;
            }
            Held giver = spare.getValue();
            pixels -= giver.bitmap.pixels();
            giver.bitmap = giver.bitmap.halved();
            giver.halved = true;
            pixels += giver.bitmap.pixels();
            replace.accept(spare.getKey(), giver.bitmap);
        }
        Held fresh = new Held(bitmap);
        fresh.decodedFor = widest.getOrDefault(path, 0.0);
        held.put(path, fresh);
    }

    synchronized void clear() {
        held.clear();
        pixels = 0;
    }

    synchronized long pixels() {
        return pixels;
    }
}
