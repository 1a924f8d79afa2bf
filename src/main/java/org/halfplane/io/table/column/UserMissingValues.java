package org.halfplane.io.table.column;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.halfplane.data.Labels;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.LimitSign;
import org.halfplane.text.WrittenNumber;

/** The words and numbers that the user says are missing values. Words are held as {@link Labels#key}. */
public record UserMissingValues(Set<String> keys, List<Double> numbers) {
    public static UserMissingValues of(ReadOptions options) {
        List<Double> numbers = options.missing().stream()
                .map(text -> WrittenNumber.of(text.strip()))
                .filter(number -> number != null && number.limitSign() == LimitSign.NONE)
                .map(number -> number.value(Objects.requireNonNullElse(options.decimal(), DecimalMark.POINT)))
                .toList();
        return new UserMissingValues(options.missing().stream().map(Labels::key).collect(Collectors.toSet()), numbers);
    }

    boolean contains(String cell) {
        return !keys.isEmpty() && keys.contains(Labels.key(cell));
    }

    boolean contains(double value) {
        return !numbers.isEmpty() && numbers.stream().anyMatch(number -> number == value);
    }
}
