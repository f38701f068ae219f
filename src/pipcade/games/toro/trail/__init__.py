"""The Long Way Home: twenty-four trails from the rodeo to the herd."""
