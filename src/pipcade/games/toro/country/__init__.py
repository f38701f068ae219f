"""The open country beyond the rodeo: what The Long Way Home and Open Range share."""
