package org.halfplane.io.table.source;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from a workbook's number formats whether a number is a date or a percentage. */
final class CellFormats {
    /** A count of days that lies past the year 9999. Larger numbers are not dates, whatever their format. */
    static final double LAST_DAY = 3e6;

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|General");
    private static final Pattern DATE_PART = Pattern.compile("[dmyhsDMYHS]");

    enum Kind {
        NUMBER,
        PERCENTAGE,
        DATE
    }

    private final Map<String, Kind> kinds = new HashMap<>();
    private final LocalDate dayZero;

    CellFormats(boolean from1904) {
        dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    }

    Kind kind(@Nullable String format) {
        return format == null ? Kind.NUMBER : kinds.computeIfAbsent(format, CellFormats::classify);
    }

    private static Kind classify(String format) {
        String codes = LITERALS.matcher(format).replaceAll("");
        return DATE_PART.matcher(codes).find() ? Kind.DATE : codes.contains("%") ? Kind.PERCENTAGE : Kind.NUMBER;
    }

    /** "2024-01-31", "2024-01-31 09:30" or, for less than a day, "09:30". */
    String date(double days) {
        LocalDateTime time = dayZero.atStartOfDay().plusSeconds(Math.round(days * 86_400));
        if (days < 1) {
            return time.toLocalTime().toString();
        }
        return time.toLocalDate() + (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? "" : " " + time.toLocalTime());
    }
}
