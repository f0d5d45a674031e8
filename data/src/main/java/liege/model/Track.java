package liege.model;

import java.util.List;

/**
 * A row of numbered steps with one marker, or one for each seat.
 *
 * @param rows how many lines the steps are written in
 * @param labels the names of the steps from {@code min} up; a step without one shows its number
 */
public record Track(
        String id,
        String name,
        Area area,
        int rows,
        int min,
        int max,
        int start,
        boolean perSeat,
        List<String> labels,
        Source source) {}
