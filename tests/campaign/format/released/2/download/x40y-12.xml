<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <X>40</X>
  <Y>-12</Y>
  <Name>Ember Reach</Name>
  <Credits>Drawn for Ember Reach</Credits>
  <Product Author="Åsa" />
</Sector>
