"""Hand the lists in settings.ini to setuptools; all other metadata is in pyproject.toml."""

from configparser import ConfigParser

from setuptools import setup

settings = ConfigParser()
settings.read("settings.ini", encoding="utf-8")


def lines(section: str, key: str) -> list[str]:
    return settings[section][key].strip().splitlines()


setup(
    install_requires=lines("requirements", "run"),
    extras_require={extra: lines("extras", extra) for extra in settings["extras"]},
    entry_points={
        "console_scripts": lines("commands", "console_scripts"),
        "nbdev": ["rf_tutorial=rf_tutorial._modidx:d"],
    },
)
