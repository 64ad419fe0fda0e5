"""Chapter 6's checks judge fairly, and its result comes from the vote on its page."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import mode

from rf_tutorial.exercise import CORRECT


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda said: (said != mode(said).mode).mean(axis=0), CORRECT),
        (lambda said: (said == mode(said).mode).mean(axis=0), "who agree"),
        (lambda said: (said != mode(said).mode).sum(axis=0), "not a count"),
        (lambda said: 1 - mode(said, axis=1).count / said.shape[1], "Members go down"),
        (lambda said: (said != np.median(said, axis=0)).mean(axis=0), "Not yet"),
        (lambda said: (said != said[0]).mean(axis=0), "Not yet"),
    ],
)
def test_dissent(chapter, attempt, verdict):
    assert verdict in chapter("06_bagging")["check_dissent"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda said: pd.DataFrame(said).expanding().mean(), CORRECT),
        (lambda said: pd.DataFrame(said).expanding().median(), "Not yet"),
        (lambda said: said.cumsum(axis=0), "Those are sums"),
        (lambda said: said.cumsum(axis=0) / len(said), "not by all"),
        (lambda said: said.cumsum(axis=1) / np.arange(1, said.shape[1] + 1), "axis 0"),
    ],
)
def test_running_vote(chapter, attempt, verdict):
    assert verdict in chapter("06_bagging")["check_running_vote"].verdict(attempt)


def test_an_edit_to_the_vote_changes_the_diagnoses(chapter):
    edit = ("np.asarray(total / n_members)", "np.asarray(1 - total / n_members)")
    edited = chapter("06_bagging", edit=edit, until="vote_wrong")
    assert (edited["vote_wrong"] != chapter("06_bagging")["vote_wrong"]).all()
