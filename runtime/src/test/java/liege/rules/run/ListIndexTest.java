package liege.rules.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListIndexTest {
    @Test
    void findsWhatAScanFindsWhateverItWasAskedBefore() {
        Random random = new Random(1);
        ListIndex index = new ListIndex();
        for (int round = 0; round < 500; round++) {
            int from = List.of(-3, 0, 20, 16_370).get(random.nextInt(4));
            int to = from + 1 + random.nextInt(60);
            int[] list = random.ints(random.nextInt(40), from, to).toArray();
            List<Integer> plain = IntStream.of(list).boxed().toList();
            random.ints(1 + random.nextInt(8), from - 2, to + 70).forEach(item -> {
                assertThat(index.contains(list, item)).isEqualTo(plain.contains(item));
                assertThat(index.indexOf(list, item)).isEqualTo(plain.indexOf(item));
            });
        }
    }
}
