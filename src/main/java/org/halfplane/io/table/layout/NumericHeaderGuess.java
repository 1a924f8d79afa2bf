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

    static boolean areIn(ClassifiedRecord line, List<ClassifiedRecord> below, BitSet valued) {
        double[] numbers = numbers(line);
        if (line.words(valued) > 0 && isOrdered(numbers)) {
            return true;
        }
        if (numbers.length < 2
                || !isOrdered(numbers)
                || below.stream().limit(3).anyMatch(row -> isEven(numbers(row)) && numbers.length > 2)) {
            return false;
        }
        boolean years = Arrays.stream(numbers).allMatch(NumericHeaderGuess::isYear)
                && !Arrays.stream(numbers(below.get(0))).allMatch(NumericHeaderGuess::isYear);
        boolean counted = numbers[0] == 0 && numbers[1] == 1;
        boolean series =
                isEven(numbers) && (numbers.length > 4 || (numbers.length > 2 && (counted || numbers[0] >= 100)));
        boolean spectrum = numbers.length >= 20 && !isOrdered(numbers(below.get(0)));
        return years || series || spectrum || (counted && namesLabels(line, below));
    }

    /** Whether the line has a word that never recurs in a column where the others do. */
    private static boolean namesLabels(ClassifiedRecord line, List<ClassifiedRecord> below) {
        return line.filled()
                .filter(column -> line.look(column) == CellKind.WORD)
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
                .mapToDouble(numeral -> numeral.value(DecimalMark.POINT))
                .toArray();
    }

    private static boolean isOrdered(double[] numbers) {
        return IntStream.range(1, numbers.length)
                .allMatch(i -> (numbers[i] - numbers[i - 1]) * (numbers[1] - numbers[0]) > 0);
    }

    private static boolean isEven(double[] numbers) {
        return isOrdered(numbers)
                && IntStream.range(1, numbers.length)
                        .allMatch(i -> Math.abs((numbers[i] - numbers[i - 1]) / (numbers[1] - numbers[0]) - 1) < 0.01);
    }
}
