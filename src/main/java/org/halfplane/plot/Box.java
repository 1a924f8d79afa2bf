package org.halfplane.plot;

/** A rectangle on a surface, whose y runs downward. */
public record Box(double left, double top, double width, double height) {
    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public double centreX() {
        return left + width / 2;
    }

    public double centreY() {
        return top + height / 2;
    }

    public boolean contains(double x, double y) {
        return x >= left && x <= right() && y >= top && y <= bottom();
    }

    /** The nearest x that lies at least {@code margin} inside the box. */
    public double clampX(double x, double margin) {
        return Math.max(left + margin, Math.min(right() - margin, x));
    }

    public double clampY(double y, double margin) {
        return Math.max(top + margin, Math.min(bottom() - margin, y));
    }

    public boolean overlaps(Box other) {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }

    /** The part of this box that lies in the other. */
    Box intersection(Box other) {
        double from = Math.max(left, other.left);
        double down = Math.max(top, other.top);
        return new Box(from, down, Math.min(right(), other.right()) - from, Math.min(bottom(), other.bottom()) - down);
    }

    /** Moves each side inward. The result is at least one unit wide and high. */
    public Box inset(double fromTop, double fromRight, double fromBottom, double fromLeft) {
        double innerWidth = Math.max(1, width - fromLeft - fromRight);
        return new Box(left + fromLeft, top + fromTop, innerWidth, Math.max(1, height - fromTop - fromBottom));
    }

    public Box inset(double all) {
        return inset(all, all, all, all);
    }

    public static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }
}
