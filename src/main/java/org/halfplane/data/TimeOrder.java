package org.halfplane.data;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a column of dates, times or numbers into numbers that are in the same order. */
public final class TimeOrder {
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final Pattern MONTH = Pattern.compile("(?i)jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern CLOCK =
            Pattern.compile("(?i)(?:^|[T, ]+)(\\d\\d?):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))? ?(?:([ap])m)?.*");

    private TimeOrder() {}

    /** A number for each row; NaN where the cell is missing or is not a date. */
    public static double[] of(Column column) {
        if (!(column instanceof LabelColumn labels)) {
            return IntStream.range(0, column.size())
                    .mapToDouble(column.asNumbers()::value)
                    .toArray();
        }
        double[] dayFirst = read(labels, true);
        double[] monthFirst = read(labels, false);
        // 01/02/2024 has two readings. Take the one that more cells allow, or else the one whose steps are smaller.
        int allowed = Long.compare(
                Arrays.stream(dayFirst).filter(Double::isFinite).count(),
                Arrays.stream(monthFirst).filter(Double::isFinite).count());
        return allowed > 0 || (allowed == 0 && travel(dayFirst) <= travel(monthFirst)) ? dayFirst : monthFirst;
    }

    private static double travel(double[] times) {
        return IntStream.range(1, times.length)
                .mapToDouble(row -> Math.abs(times[row] - times[row - 1]))
                .filter(Double::isFinite)
                .sum();
    }

    private static double[] read(LabelColumn column, boolean dayFirst) {
        double[] times = column.labels().stream()
                .mapToDouble(label -> Labels.isDate(label) ? seconds(label, dayFirst) : Double.NaN)
                .toArray();
        return IntStream.range(0, column.size())
                .mapToDouble(row -> column.isMissing(row) ? Double.NaN : times[column.code(row)])
                .toArray();
    }

    /** Every month counts as 31 days, which keeps the order. */
    private static double seconds(String label, boolean dayFirst) {
        Matcher clock = CLOCK.matcher(label);
        double seconds = 0;
        String date = label;
        if (clock.find()) {
            int hour = Integer.parseInt(clock.group(1));
            hour = clock.group(4) == null ? hour : hour % 12 + (clock.group(4).equalsIgnoreCase("p") ? 12 : 0);
            seconds = 3600 * hour
                    + 60 * Integer.parseInt(clock.group(2))
                    + (clock.group(3) == null ? 0 : Double.parseDouble(clock.group(3)));
            date = label.substring(0, clock.start());
        }
        int[] parts = NUMBER.matcher(date)
                .results()
                .mapToInt(part -> Integer.parseInt(part.group()))
                .toArray();
        if (parts.length == 0) {
            return seconds;
        }
        Matcher name = MONTH.matcher(date);
        int[] ymd = name.find()
                ? new int[] {
                    parts[Math.min(1, parts.length - 1)],
                    MONTHS.indexOf(name.group().toLowerCase(Locale.ROOT)) / 3 + 1,
                    parts.length > 1 ? parts[0] : 1
                }
                : parts[0] > 999
                        ? Arrays.copyOf(parts, 3)
                        : new int[] {parts[2], parts[dayFirst ? 1 : 0], parts[dayFirst ? 0 : 1]};
        int year = ymd[0] < 100 ? 1950 + (ymd[0] + 50) % 100 : ymd[0];
        return ymd[1] > 12 ? Double.NaN : 86_400.0 * (372 * year + 31 * ymd[1] + ymd[2]) + seconds;
    }
}
