package org.halfplane.io.table.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.halfplane.io.table.cell.CellKind;
import org.halfplane.text.DecimalMark;
import org.halfplane.text.WrittenNumber;

/** Tells names that are numbers, such as years or wavelengths, from a first row of data. */
final class NumericHeaderGuess {
    private NumericHeaderGuess() {}

    static boolean isHeader(ClassifiedRecord line, List<ClassifiedRecord> below, BitSet valueColumns) {
        double[] numbers = numbers(line);
        if (line.countWords(valueColumns) > 0 && isMonotonic(numbers)) {
            return true;
        }
        if (numbers.length < 2
                || !isMonotonic(numbers)
                || below.stream().limit(3).anyMatch(row -> isEvenlySpaced(numbers(row)) && numbers.length > 2)) {
            return false;
        }
        boolean years = Arrays.stream(numbers).allMatch(NumericHeaderGuess::isYear)
                && !Arrays.stream(numbers(below.get(0))).allMatch(NumericHeaderGuess::isYear);
        boolean countsFromZero = numbers[0] == 0 && numbers[1] == 1;
        boolean series = isEvenlySpaced(numbers)
                && (numbers.length > 4 || (numbers.length > 2 && (countsFromZero || numbers[0] >= 100)));
        boolean spectrum = numbers.length >= 20 && !isMonotonic(numbers(below.get(0)));
        return years || series || spectrum || (countsFromZero && namesLabelColumn(line, below));
    }

    /** Whether the line has a word above a column of repeating labels, and that word is not one of them. */
    private static boolean namesLabelColumn(ClassifiedRecord line, List<ClassifiedRecord> below) {
        return line.filled()
                .filter(column -> line.kind(column) == CellKind.WORD)
                .anyMatch(column -> {
                    Set<String> labels =
                            below.stream().map(row -> row.cell(column)).collect(Collectors.toSet());
                    return !labels.contains(line.cell(column)) && 4 * labels.size() <= below.size();
                });
    }

    private static boolean isYear(double number) {
        return number >= 1800 && number <= 2200 && number == Math.rint(number);
    }

    private static double[] numbers(ClassifiedRecord line) {
        return line.cells().stream()
                .map(WrittenNumber::of)
                .filter(Objects::nonNull)
                .mapToDouble(number -> number.value(DecimalMark.POINT))
                .toArray();
    }

    private static boolean isMonotonic(double[] numbers) {
        return IntStream.range(1, numbers.length)
                .allMatch(i -> (numbers[i] - numbers[i - 1]) * (numbers[1] - numbers[0]) > 0);
    }

    private static boolean isEvenlySpaced(double[] numbers) {
        return isMonotonic(numbers)
                && IntStream.range(1, numbers.length)
                        .allMatch(i -> Math.abs((numbers[i] - numbers[i - 1]) / (numbers[1] - numbers[0]) - 1) < 0.01);
    }
}
