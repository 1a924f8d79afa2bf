/** The HTML report. */
@NullMarked
package org.halfplane.export.report;

import org.jspecify.annotations.NullMarked;
