package org.halfplane.io.table.cell;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.halfplane.data.Labels;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;

/** The words and numbers that the user says are missing values. */
public final class UserMissingValues {
    private final Set<String> keys;
    private final double[] numbers;

    public UserMissingValues(ReadOptions options) {
        keys = options.missing().stream().map(Labels::key).collect(Collectors.toSet());
        numbers = options.missing().stream()
                .map(text -> WrittenNumber.of(text.strip()))
                .filter(numeral -> numeral != null && numeral.limitSign() == LimitSign.NONE)
                .mapToDouble(numeral -> numeral.value(Objects.requireNonNullElse(options.decimal(), DecimalMark.POINT)))
                .toArray();
    }

    public boolean has(String cell) {
        return !keys.isEmpty() && keys.contains(Labels.key(cell));
    }

    public boolean has(double value) {
        for (double number : numbers) {
            if (value == number) {
                return true;
            }
        }
        return false;
    }

    public List<Double> numbers() {
        return Arrays.stream(numbers).boxed().toList();
    }
}
