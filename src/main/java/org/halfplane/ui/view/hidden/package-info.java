/** The Hidden space tab. */
@NullMarked
package org.halfplane.ui.view.hidden;

import org.jspecify.annotations.NullMarked;
